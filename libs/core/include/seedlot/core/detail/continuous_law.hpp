#pragma once

#include <cstdint>

#include <seedlot/core/detail/distribution.hpp>
#include <seedlot/core/detail/refuse.hpp>

namespace seedlot::detail {

/// A law for `real_distribution` whose arithmetic is all in the library, out of reach of the user's
/// compiler flags. `Parameters` checks and holds the parameters. Its member `overflow_free`
/// promises that no step of a draw overflows or depends on a subnormal number.
template <class Parameters>
struct continuous_law : Parameters {
  using Parameters::Parameters;

  [[nodiscard]] double value(std::uint64_t word) const;
  void values(word_span words, double* out) const;
};

template <class Self, real Real, class Parameters>
using continuous_distribution = real_distribution<Self, Real, continuous_law<Parameters>>;

constexpr bool is_within(double x, double least, double most) {
  return magnitude_bits(x) - bits_of(least) <= bits_of(most) - bits_of(least);
}
/// Zero, or from 2^-100 to 2^100 in size: a product of several neither overflows nor is subnormal.
constexpr bool is_safe_scale(double x) {
  return is_within(x, 0x1p-100, 0x1p100) || magnitude_bits(x) == 0;
}
/// From 1/8 to 2^100: the power 1 / shape of a standard draw is then far from overflow.
constexpr bool is_safe_shape(double shape) { return is_within(shape, 0.125, 0x1p100); }

/// Two results of the library. They come back in registers, which keeps a constructor quick.
struct real_pair {
  double first;
  double second;
};

/// Where a standard draw is put: location + scale * draw.
struct placement {
  placement() = default;
  placement(double origin, double spread)
      : location(origin),
        scale(spread),
        overflow_free(is_safe_term(origin) && is_safe_term(spread)) {}
  bool operator==(const placement&) const = default;

  double location = 0;
  double scale = 1;
  bool overflow_free = true;
};

}  // namespace seedlot::detail
