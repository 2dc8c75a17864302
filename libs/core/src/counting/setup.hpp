#pragma once

#include <algorithm>
#include <cmath>

#include <seedlot/core/detail/count_sampler.hpp>

// What the code that turns parameters into constants shares with the kernels.

namespace seedlot::detail {

/// The hat and its bounds hold from this variance up.
inline constexpr double least_hat_variance = 10;

/// A sum of independent trials lies further than this from the whole part of its mean with a chance
/// below 2^-64 on each side, by Bernstein's inequality. No such value is drawn.
inline double reach_of(double variance) { return 9.5 * std::sqrt(variance) + 16; }

/// Even in 2^63 trials, so small a chance is never seen. Dropping it by its bits keeps subnormal
/// numbers, which some programs flush to zero, from deciding any value.
inline double unless_negligible(double x) { return magnitude_bits(x) < bits_of(0x1p-200) ? 0 : x; }

/// For a number from 0 up to but not including 2^63.
inline std::uint64_t whole_part(double x) {
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(x));
}
/// For a count up to `greatest_count`.
inline double real_count(std::uint64_t count) {
  return static_cast<double>(static_cast<std::int64_t>(count));
}

/// The walk up from 0, where P(k + 1) / P(k) = (gain + slope k) / (k + 1).
inline count_walk walk_from_zero(double gain, double slope, std::uint64_t steps) {
  return {1, gain, slope, 1, 1, 0, 0, steps};
}

/// Inverts that walk alone, given the sum of all its masses.
inline void invert_from_zero(count_inversion& inversion, const count_walk& walk, double mean,
                             double total) {
  inversion.scale = total * 0x1p-53;
  inversion.split = 0;
  inversion.sides[1] = walk;
  inversion.stride = static_cast<unsigned>(whole_part(std::min(0.4 * mean + 0.3, 0.25 * mean + 2)));
}

/// Sets the hat of a law whose trials have the shares `a` and `b`; see `hat_for`.
void set_hat(count_hat<double>& hat, double fraction, double variance, double a, double b);

/// The functions of maths/log_exp.inl.
double portable_log(double x);
double portable_log1p(double x);
double portable_exp(double x);
double portable_expm1(double x);

/// The sum of all the walk's masses.
double total_mass(const count_walk& walk);

}  // namespace seedlot::detail
