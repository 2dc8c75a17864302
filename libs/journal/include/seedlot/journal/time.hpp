// The journal keeps time as microseconds since 1970-01-01 UTC, without leap seconds.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace seedlot::journal {

[[nodiscard]] std::int64_t time_now();

/// As in "2027-01-02T14:15:18.000250Z".
[[nodiscard]] std::string format_time(std::int64_t time);

/// Reads a date, "2027-01-02", or a date and time, "2027-01-02T14:15[:18[.00025]][Z|+01:00]".
/// A space may stand for the T. Without an offset it is UTC. Throws std::invalid_argument.
[[nodiscard]] std::int64_t parse_time(std::string_view text);

}  // namespace seedlot::journal
