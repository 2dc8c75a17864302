#pragma once

#include <cstdint>
#include <type_traits>

#if defined(_MSC_VER) && !defined(__SIZEOF_INT128__)
#include <intrin.h>
#endif

namespace seedlot::detail {

/// An unsigned integer modulo 2^128.
struct wide {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  friend constexpr bool operator==(wide, wide) = default;
  friend constexpr bool operator<(wide a, wide b) {
    return a.high != b.high ? a.high < b.high : a.low < b.low;
  }
};

constexpr wide multiply_by_halves(std::uint64_t a, std::uint64_t b) {
  constexpr std::uint64_t half = 0xffffffff;
  const std::uint64_t lowest = (a & half) * (b & half);
  const std::uint64_t middle = (a >> 32) * (b & half) + (lowest >> 32);
  const std::uint64_t other = (a & half) * (b >> 32) + (middle & half);
  return {(a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32), a * b};
}

/// The whole product of two words.
constexpr wide multiply(std::uint64_t a, std::uint64_t b) {
#if defined(__SIZEOF_INT128__)
  const __uint128_t product = static_cast<__uint128_t>(a) * b;
  return {static_cast<std::uint64_t>(product >> 64), static_cast<std::uint64_t>(product)};
#else
#if defined(_M_X64) || defined(_M_ARM64)
  if (!std::is_constant_evaluated()) return {__umulh(a, b), a * b};
#endif
  return multiply_by_halves(a, b);
#endif
}

constexpr wide operator+(wide a, wide b) {
  const std::uint64_t low = a.low + b.low;
  return {a.high + b.high + std::uint64_t{low < a.low}, low};
}

constexpr wide operator-(wide a, wide b) {
  return {a.high - b.high - (a.low < b.low ? 1 : 0), a.low - b.low};
}

constexpr wide operator*(wide a, wide b) {
  const wide product = multiply(a.low, b.low);
  return {product.high + a.high * b.low + a.low * b.high, product.low};
}

}  // namespace seedlot::detail
