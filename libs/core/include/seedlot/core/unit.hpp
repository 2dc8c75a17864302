#pragma once

#include <cstdint>
#include <type_traits>

#include <seedlot/core/detail/fence.hpp>
#include <seedlot/core/engine.hpp>

namespace seedlot {

namespace detail {

/// The top 53 bits as a fraction. Both operations are exact.
constexpr double unit_of(std::uint64_t word) {
  const double fraction = static_cast<double>(static_cast<std::int64_t>(word >> 11)) * 0x1p-53;
  return std::is_constant_evaluated() ? fraction : fence(fraction);
}

}  // namespace detail

/// A uniform multiple of 2^-53 in [0, 1). Takes one word.
[[nodiscard]] constexpr double unit(engine auto&& source) {
  return detail::unit_of(next_word(source));
}

}  // namespace seedlot
