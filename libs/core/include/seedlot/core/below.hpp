#pragma once

#include <cstdint>

#include <seedlot/core/detail/conversions.hpp>
#include <seedlot/core/detail/refuse.hpp>
#include <seedlot/core/detail/wide.hpp>
#include <seedlot/core/engine.hpp>

namespace seedlot {

namespace detail {

/// Whether a word is rejected for the bound n, given the low half of word * n.
/// Of the 2^64 words, floor(2^64 / n) or one more share each high half. Those with a low half
/// below 2^64 mod n are exactly the extra ones (Lemire, 2019). The first test spares the division.
constexpr bool is_surplus(std::uint64_t low, std::uint64_t n) {
  if (low >= n) [[likely]] {
    return false;
  }
  return low < (0 - n) % n;
}

}  // namespace detail

/// A uniform integer in [0, n), without bias.
/// Takes one word, and one more per rejection. Throws before drawing unless n is above 0.
[[nodiscard]] constexpr std::uint64_t below(engine auto&& source, detail::count_argument n) {
  detail::require(n.value != 0, "below: the range is empty; n must be at least 1");
  detail::wide product;
  do {
    product = detail::multiply(next_word(source), n.value);
  } while (detail::is_surplus(product.low, n.value));
  return product.high;
}

}  // namespace seedlot
