#pragma once

#include <seedlot/battery/bit_reader.hpp>

namespace seedlot::battery::detail {

/// Whether text of 0s and 1s may hold this character between its digits.
[[nodiscard]] constexpr bool separates_bits(std::uint8_t letter) {
  return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t' || letter == ',' ||
         letter == ';';
}

/// The form of an input that starts with `opening`. Throws if it is plainly neither.
[[nodiscard]] input_form form_of(std::span<const std::uint8_t> opening, const std::string& name);

}  // namespace seedlot::battery::detail
