#pragma once

#include <bit>
#include <cfloat>
#include <concepts>
#include <cstdint>

#include <seedlot/core/detail/attributes.hpp>

#if defined(FLT_EVAL_METHOD) && FLT_EVAL_METHOD == 2
#error "seedlot needs double arithmetic in 64 bits: on 32-bit x86 use -msse2 -mfpmath=sse"
#endif

// Questions about real numbers, answered from their bits. -ffast-math assumes NaN and infinity
// away, and linking with it makes the processor treat subnormal numbers as zero.

namespace seedlot {

/// The types of real-valued results. `long double` differs between platforms.
template <class Real>
concept real = std::same_as<Real, double> || std::same_as<Real, float>;

namespace detail {

constexpr std::uint64_t bits_of(double x) { return std::bit_cast<std::uint64_t>(x); }
constexpr std::uint64_t magnitude_bits(double x) { return bits_of(x) & (~0ULL >> 1); }

/// An integer that orders numbers as `<` does. Both zeros are 0.
constexpr std::int64_t rank_of(double x) {
  const auto magnitude = static_cast<std::int64_t>(magnitude_bits(x));
  return (bits_of(x) >> 63) != 0 ? -magnitude : magnitude;
}

constexpr bool is_finite(double x) { return magnitude_bits(x) <= bits_of(DBL_MAX); }
/// Finite and above zero.
constexpr bool is_positive(double x) { return bits_of(x) - 1 < bits_of(DBL_MAX); }
/// Finite and not below zero.
constexpr bool is_non_negative(double x) { return is_finite(x) && rank_of(x) >= 0; }
/// In [0, 1].
constexpr bool is_probability(double x) { return rank_of(x) >= 0 && rank_of(x) <= rank_of(1.0); }

/// Zero, or so far from both ends of the exponent range that scaling a standard draw by it, and
/// adding another such number, can neither overflow nor give a subnormal number.
constexpr bool is_safe_term(double x) {
  return magnitude_bits(x) - bits_of(0x1p-800) <= bits_of(0x1p800) - bits_of(0x1p-800) ||
         magnitude_bits(x) == 0;
}

/// The greatest number below the finite `x`.
template <real Real>
constexpr Real predecessor(Real x) {
  using bits_type = std::conditional_t<sizeof(Real) == 8, std::uint64_t, std::uint32_t>;
  constexpr bits_type sign = bits_type{1} << (8 * sizeof(Real) - 1);
  const auto bits = std::bit_cast<bits_type>(x);
  if (bits == 0) return std::bit_cast<Real>(sign + 1);
  return std::bit_cast<Real>(bits < sign ? bits - 1 : bits + 1);
}

constexpr double widen(double x) { return x; }
/// The same number, even if it is subnormal.
constexpr double widen(float x) {
  const auto bits = std::bit_cast<std::uint32_t>(x);
  if ((bits & 0x7f800000) != 0) return x;
  const double magnitude = (bits & 0x7fffff) * 0x1p-149;
  return std::bit_cast<double>(bits_of(magnitude) | std::uint64_t{bits >> 31} << 63);
}

/// `x` brought into [low, high], which must be floats, and rounded to the nearest float.
SEEDLOT_PURE float round_to_float(double x, double low, double high) noexcept;

/// As `round_to_float`, and inline where nothing can go wrong.
template <real Real>
Real narrow(double x, double low = -FLT_MAX, double high = FLT_MAX) {
  if constexpr (std::same_as<Real, double>) {
    return x;
  } else {
    if (magnitude_bits(x) >= bits_of(FLT_MIN) && low <= x && x <= high) [[likely]] {
      return static_cast<float>(x);
    }
    return round_to_float(x, low, high);
  }
}

}  // namespace detail
}  // namespace seedlot
