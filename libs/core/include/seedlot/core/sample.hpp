#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include <seedlot/core/below.hpp>
#include <seedlot/core/generate_random.hpp>

namespace seedlot {

namespace detail {

/// Turns the places that Fisher-Yates chose among n, n - 1, ... into the numbers found there.
void follow_swaps(std::span<std::uint64_t> places, std::uint64_t n);

constexpr void check_sample_size(std::uint64_t n, std::uint64_t k) {
  require(k <= n, "sample: more items are wanted than there are; k must not exceed n");
}

template <class Range>
constexpr std::uint64_t length_of(Range& range) {
  return static_cast<std::uint64_t>(std::end(range) - std::begin(range));
}

template <class Range>
constexpr decltype(auto) element_at(Range& range, std::uint64_t index) {
  return std::begin(range)[static_cast<std::ptrdiff_t>(index)];
}

}  // namespace detail

/// The element at `below(size)` of a random-access range: a reference, or a copy if the range is a
/// temporary. Throws before drawing if the range is empty.
template <class Range>
[[nodiscard]] constexpr decltype(auto) pick(Range&& range, engine auto&& source) {
  const std::uint64_t size = detail::length_of(range);
  detail::require(size != 0, "pick: the range is empty");
  if constexpr (std::is_lvalue_reference_v<Range>) {
    return detail::element_at(range, below(source, size));
  } else {
    return detail::element_of<Range>(detail::element_at(range, below(source, size)));
  }
}

/// Fills `out` with different numbers from [0, n), in the order drawn and without bias: the end of
/// a `shuffle` of 0 to n - 1, read backwards. Time and memory go with the size of `out`, not with
/// n. Takes one word each, and one more per rejection. Throws before drawing if n is too small.
void sample_indices(detail::count_argument n, std::span<std::uint64_t> out, engine auto&& source) {
  detail::check_sample_size(n.value, out.size());
  std::uint64_t left = n.value;
  for (std::uint64_t& place : out) place = below(source, left--);
  detail::follow_swaps(out, n.value);
}

/// The same, for k numbers in a new vector.
[[nodiscard]] std::vector<std::uint64_t> sample_indices(detail::count_argument n,
                                                        detail::count_argument k,
                                                        engine auto&& source) {
  detail::check_sample_size(n.value, k.value);
  std::vector<std::uint64_t> indices(static_cast<std::size_t>(k.value));
  seedlot::sample_indices(n, std::span(indices), source);
  return indices;
}

/// Copies of the k elements of a random-access range that `sample_indices` chooses, in that order.
template <class Range>
[[nodiscard]] std::vector<detail::element_of<Range>> sample(Range&& range, detail::count_argument k,
                                                            engine auto&& source) {
  const auto indices = seedlot::sample_indices(detail::length_of(range), k, source);
  std::vector<detail::element_of<Range>> chosen;
  chosen.reserve(indices.size());
  for (const std::uint64_t index : indices) chosen.push_back(detail::element_at(range, index));
  return chosen;
}

}  // namespace seedlot
