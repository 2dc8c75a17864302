#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <seedlot/sim/detail/steps.hpp>

// A step of xoshiro256 is a linear map T over the bits, and P(T) = 0 for its characteristic
// polynomial P. So T^n is (x^n mod P)(T): a sum of some of the next 256 states.

namespace seedlot::sim::detail {

using xoshiro_state = std::array<std::uint64_t, 4>;
/// The coefficients of x^0 to x^255, lowest first.
using polynomial = std::array<std::uint64_t, 4>;

/// P without its leading term, which is x^256 mod P.
inline constexpr polynomial xoshiro_characteristic{0x9d116f2bb0f0f001, 0x0280002bcefd1a5e,
                                                   0x04b4edcf26259f85, 0x0003c03c3f3ecb19};
/// x^(2^128) and x^(2^192) mod P, as published by Blackman and Vigna.
inline constexpr polynomial xoshiro_jump{0x180ec6d33cfd0aba, 0xd5a61266f0c9392c, 0xa9582618e03fc9aa,
                                         0x39abdc4529b1661c};
inline constexpr polynomial xoshiro_long_jump{0x76e15d3efefdcbbf, 0xc5004e441c522fb3,
                                              0x77710069854ee241, 0x39109bb02acbe635};

constexpr void add_if(std::uint64_t bit, const polynomial& term, polynomial& sum) {
  const std::uint64_t mask = 0 - bit;
  sum = {sum[0] ^ (term[0] & mask), sum[1] ^ (term[1] & mask), sum[2] ^ (term[2] & mask),
         sum[3] ^ (term[3] & mask)};
}

constexpr void times_x(polynomial& p) {
  const std::uint64_t overflow = p[3] >> 63;
  p = {p[0] << 1, p[1] << 1 | p[0] >> 63, p[2] << 1 | p[1] >> 63, p[3] << 1 | p[2] >> 63};
  add_if(overflow, xoshiro_characteristic, p);
}

/// p(step) applied to `value`.
template <class Step>
constexpr polynomial apply(const polynomial& p, Step step, polynomial value) {
  polynomial sum{};
  for (const std::uint64_t word : p) {
    for (int bit = 0; bit < 64; ++bit) {
      add_if(word >> bit & 1, value, sum);
      step(value);
    }
  }
  return sum;
}

/// x^n mod P.
constexpr polynomial power_of_x(std::uint64_t n) {
  int bits_left = n < 256 ? 0 : static_cast<int>(std::bit_width(n)) - 8;
  polynomial power{};
  power[static_cast<std::size_t>((n >> bits_left) / 64)] = 1ULL << ((n >> bits_left) % 64);
  while (bits_left-- > 0) {
    power = detail::apply(
        power, [](polynomial& p) { times_x(p); }, power);
    if ((n >> bits_left & 1) != 0) times_x(power);
  }
  return power;
}

constexpr xoshiro_state jumped(const xoshiro_state& state, const polynomial& distance) {
  return detail::apply(
      distance, [](xoshiro_state& s) { xoshiro_step(s); }, state);
}

}  // namespace seedlot::sim::detail
