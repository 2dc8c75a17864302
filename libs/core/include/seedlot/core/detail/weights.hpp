#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <vector>

#include <seedlot/core/detail/distribution.hpp>
#include <seedlot/core/detail/refuse.hpp>

namespace seedlot::detail {

inline constexpr std::size_t max_weights = std::size_t{1} << 30;

template <class Iterator>
concept weight_iterator = requires(Iterator place) {
  *place;
};
template <class Range>
concept weight_range = requires(const Range& range) {
  std::begin(range);
};

/// Copies weights as `Stored`, which is std::uint64_t or double. Refuses a negative integer.
template <class Stored, class Iterator>
std::vector<Stored> copy_weights(Iterator first, Iterator last) {
  using given = std::remove_cvref_t<decltype(*first)>;
  if constexpr (std::is_same_v<given, Stored>) return {first, last};
  std::vector<Stored> weights;
  if constexpr (requires { last - first; }) weights.reserve(static_cast<std::size_t>(last - first));
  for (; first != last; ++first) {
    const given weight = *first;
    if constexpr (real<given>) {
      weights.push_back(widen(weight));
    } else {
      if constexpr (std::is_signed_v<given>) require(weight >= 0, "a weight must not be negative");
      weights.push_back(static_cast<Stored>(weight));
    }
  }
  return weights;
}

/// Refuses weights that are empty, too many, negative, not finite or all zero.
/// Returns the greatest.
double check_weights(std::span<const double> weights);

/// The midpoints of `count` equal steps from `low` to `high`.
std::vector<double> midpoints(std::size_t count, double low, double high);

/// Refuses more weights than `Int` can number.
template <integer Int>
void check_index_type(std::size_t count) {
  require(count - 1 <= static_cast<std::uint64_t>(std::numeric_limits<Int>::max()),
          "there are more weights than the result type can number");
}

}  // namespace seedlot::detail
