#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include <seedlot/core/generate_random.hpp>
#include <seedlot/sim/detail/marker.hpp>

namespace seedlot::sim::detail {

enum class scrambler { star_star, plus_plus };

template <int Bits, std::unsigned_integral Word>
constexpr Word shift_left(Word a) {
  return a << Bits;
}
template <int Bits, std::unsigned_integral Word>
constexpr Word shift_right(Word a) {
  return a >> Bits;
}
constexpr std::uint64_t shift_right(std::uint64_t a, std::uint64_t bits) { return a >> bits; }
template <int Bits>
constexpr std::uint64_t rotate_left(std::uint64_t a) {
  return std::rotl(a, Bits);
}

#define SEEDLOT_STEP constexpr
#include <seedlot/sim/detail/steps.inl>
#undef SEEDLOT_STEP

template <class Engine>
constexpr void fill_by_steps(Engine& source, std::span<std::uint64_t> out) {
  seedlot::detail::draw_each(out, source, [](Engine& own) { return next_word(own); });
}

/// Fills by `fill_on_vectors`, which is in the library, unless the range is short.
template <class Engine>
constexpr void fill(Engine& source, std::span<std::uint64_t> out, std::size_t least_for_vectors) {
  if (out.size() < least_for_vectors || std::is_constant_evaluated()) {
    fill_by_steps(source, out);
  } else {
    source = fill_on_vectors(source, out);
  }
}

/// The members that describe a standard generator of `Output`s.
template <class Output>
struct generator_of {
  using result_type = Output;
  static constexpr Output min() { return 0; }
  static constexpr Output max() { return ~Output{0}; }
  constexpr bool operator==(const generator_of&) const = default;
};

}  // namespace seedlot::sim::detail
