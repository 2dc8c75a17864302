#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <type_traits>

#include <seedlot/core/detail/standard.hpp>

namespace seedlot {

namespace detail {

template <class Generator, std::uint64_t Max>
concept generator_up_to = requires(Generator& generator) {
  { generator() } -> std::unsigned_integral;
  requires std::remove_cvref_t<Generator>::min()
  == 0;
  requires std::remove_cvref_t<Generator>::max()
  == Max;
};

template <class Generator>
concept half_word_engine = generator_up_to<Generator, 0xffffffff>;

template <class Engine>
concept fills_itself = requires(Engine& source, std::span<std::uint64_t> out) {
  { source.fill(out) } -> std::same_as<void>;
};

}  // namespace detail

/// A standard random bit generator whose outputs cover all of 32 or of 64 bits.
/// It may have a member `void fill(std::span<std::uint64_t>)` that equals repeated `next_word`.
template <class Engine>
concept engine = detail::half_word_engine<Engine> || detail::generator_up_to<Engine, ~0ULL>;

/// One output of a 64-bit engine, or two of a 32-bit one with the first in the high half.
template <engine Engine>
[[nodiscard]] constexpr std::uint64_t next_word(Engine& source) {
  if constexpr (detail::half_word_engine<Engine>) {
    const std::uint64_t high = source();
    return high << 32 | source();
  } else {
    return source();
  }
}

/// The next `out.size()` words, by the engine's fastest way.
template <engine Engine>
constexpr void fill_words(Engine& source, std::span<std::uint64_t> out) {
  if constexpr (detail::fills_itself<Engine>) {
    source.fill(out);
  } else {
    for (std::uint64_t& word : out) word = next_word(source);
  }
}

}  // namespace seedlot
