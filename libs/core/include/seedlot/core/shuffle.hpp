#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include <seedlot/core/below.hpp>
#include <seedlot/core/generate_random.hpp>

namespace seedlot {

namespace detail {

template <class Iterator>
constexpr void swap_places(Iterator first, std::uint64_t a, std::uint64_t b) {
  using offset = decltype(first - first);
  std::ranges::iter_swap(first + static_cast<offset>(a), first + static_cast<offset>(b));
}

/// The next few swaps, unless a word may have to be rejected. Finding all the places first lets
/// the processor overlap the swaps.
template <class Iterator, std::size_t... K>
inline bool try_swaps(Iterator first, std::uint64_t left, const std::uint64_t* words,
                      std::index_sequence<K...>) {
  std::uint64_t places[sizeof...(K)];
  const auto find_place = [&](std::size_t k) {
    const wide product = multiply(words[k], left - k);
    places[k] = product.high;
    return product.low >= left;
  };
  if (!(find_place(K) && ...)) [[unlikely]] {
    return false;
  }
  (swap_places(first, left - 1 - K, places[K]), ...);
  return true;
}

/// The same swaps from blocks of words, until few places are left. Returns how many that is.
template <class Iterator>
std::uint64_t shuffle_in_blocks(Iterator first, std::uint64_t left, engine auto& source,
                                std::uint64_t few) {
  constexpr std::size_t batch = 6;
  std::uint64_t block[block_words];
  while (left > few) {
    const std::span words{block, left > block_words ? block_words : std::size_t(left - 1)};
    fill_words(source, words);
    std::size_t i = 0;
    while (words.size() - i >= batch &&
           try_swaps(first, left, &words[i], std::make_index_sequence<batch>{})) {
      i += batch;
      left -= batch;
    }
    for (const std::uint64_t word : words.subspan(i)) {
      const wide product = multiply(word, left);
      if (!is_surplus(product.low, left)) swap_places(first, --left, product.high);
    }
  }
  return left;
}

}  // namespace detail

/// Puts a random-access range in a uniformly random order: Fisher-Yates from the end, swapping
/// place i with place `below(i + 1)`. Takes size - 1 words, and one more per rejection.
template <class Range, engine Engine>
constexpr void shuffle(Range&& range, Engine&& source) {
  const auto first = std::begin(range);
  auto left = static_cast<std::uint64_t>(std::end(range) - first);
  if constexpr (detail::fills_itself<Engine>) {
    constexpr std::uint64_t few = 256;
    if (left > few && !std::is_constant_evaluated()) {
      left = detail::shuffle_in_blocks(first, left, source, few);
    }
  }
  for (; left > 1; --left) detail::swap_places(first, left - 1, below(source, left));
}

/// The same, in the form of std::shuffle.
template <class Iterator>
constexpr void shuffle(Iterator first, Iterator last, engine auto&& source) {
  struct {
    Iterator from, to;
    [[nodiscard]] constexpr Iterator begin() const { return from; }
    [[nodiscard]] constexpr Iterator end() const { return to; }
  } range{first, last};
  seedlot::shuffle(range, source);
}

}  // namespace seedlot
