#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

// Numbers as users type them. `what` names the argument in the message of std::invalid_argument.

namespace seedlot::text {

/// A whole number in decimal (1000000, 1_000_000, 1e6) or hexadecimal (0xff), read exactly.
[[nodiscard]] std::optional<std::uint64_t> read_unsigned(std::string_view text);
/// Any number, including "nan" and "inf".
[[nodiscard]] std::optional<double> read_real(std::string_view text);

[[nodiscard]] std::uint64_t parse_unsigned(std::string_view text, std::string_view what,
                                           std::uint64_t most);
[[nodiscard]] std::int64_t parse_signed(std::string_view text, std::string_view what,
                                        std::int64_t least, std::int64_t most);
/// A finite number.
[[nodiscard]] double parse_real(std::string_view text, std::string_view what);

template <class Value>
[[nodiscard]] Value parse(std::string_view text, std::string_view what) {
  using limits = std::numeric_limits<Value>;
  if constexpr (std::is_same_v<Value, std::string>) {
    return std::string(text);
  } else if constexpr (std::is_same_v<Value, double>) {
    return parse_real(text, what);
  } else if constexpr (std::is_signed_v<Value>) {
    return static_cast<Value>(parse_signed(text, what, limits::min(), limits::max()));
  } else {
    return static_cast<Value>(parse_unsigned(text, what, limits::max()));
  }
}

}  // namespace seedlot::text
