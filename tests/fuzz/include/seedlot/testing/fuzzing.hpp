#pragma once

#include <string>
#include <string_view>

namespace seedlot::testing {

/// Each fuzzer defines this. A reader may refuse its input with std::invalid_argument; any other
/// exception is a finding.
void fuzz(std::string_view input);

/// Ends the program unless the condition holds.
void must(bool condition, const char* claim);

/// The path of a file in memory that holds the bytes, until the next call.
[[nodiscard]] std::string as_file(std::string_view bytes);

}  // namespace seedlot::testing
