#pragma once

#include <algorithm>

#include <counting/setup.hpp>

// How the Poisson, binomial and hypergeometric laws set up a `count_sampler`.

namespace seedlot::detail {

// A law is walked from 0 below the first variance, and from its mean below the second.
inline constexpr double least_centred_variance = 4;
inline constexpr double least_rejection_variance = 128;

/// A sum of independent trials, with the shares `a` and `b` that `hat_for` describes.
struct trial_sum {
  trial_sum(double expected, double share_a, double share_b)
      : mean(expected), a(share_a), b(share_b) {}

  double mean;
  double a;
  double b;
  double variance = mean * (1 - a) * (1 - b);
  double reach = reach_of(variance);
  std::uint64_t base = whole_part(mean);
  double fraction = mean - real_count(base);
};

/// Turns the walk from 0 into one down from the whole part of the mean and one up from the next
/// count. The first mass is 1. Each side's sum is the integral of the law's Edgeworth series, plus
/// 0.13 / deviation, which is more than the terms left out; targets in the slack are rejected.
inline void invert_from_mean(count_sampler& sampler, const trial_sum& sum, const count_walk& walk) {
  const double base = real_count(sum.base);
  const double gain = walk.gain + walk.gain_slope * base;
  const double room = walk.room - base;
  const double rest = walk.rest + base;
  const bool urn = walk.rest != 0;
  count_inversion& inversion = sampler.inversion;
  inversion.sides[0] = {.first = 1,
                        .gain = base,
                        .gain_slope = -1,
                        .loss = gain - walk.gain_slope,
                        .loss_slope = -walk.gain_slope,
                        .room = rest - 1,
                        .rest = urn ? room + 1 : 0,
                        .steps = std::min(sum.base, whole_part(sum.reach))};
  inversion.sides[1] = {.first = urn ? gain * room / ((base + 1) * rest) : gain / (base + 1),
                        .gain = walk.gain + walk.gain_slope * (base + 1),
                        .gain_slope = walk.gain_slope,
                        .loss = base + 2,
                        .loss_slope = 1,
                        .room = room - 1,
                        .rest = urn ? rest + 1 : 0,
                        .steps = walk.steps - sum.base - 1};

  const double square = 1 / sum.variance;
  const double skew = (1 - 2 * sum.a) * (1 - 2 * sum.b);
  const double lift = 1 + 0.5 * sum.fraction * (sum.fraction - skew) * square;
  const double deviation = std::sqrt(sum.variance);
  const double half = deviation * (1.2533142 * lift + 0.13 * square);
  inversion.scale = half * 0x1p-52;
  inversion.split = half + (skew * (1.0 / 6) + (0.5 - sum.fraction)) * lift;
  inversion.stride = static_cast<unsigned>(whole_part(0.35 * deviation));
  sampler.origin = sampler.at(sum.base + 1);
}

inline void reject_under_hat(count_sampler& sampler, const trial_sum& sum,
                             const count_cells& cells) {
  sampler.origin = sampler.at(sum.base);
  sampler.inverts = false;
  sampler.rejection.cells = cells;
  set_hat(sampler.rejection.hat, sum.fraction, sum.variance, sum.a, sum.b);
}

}  // namespace seedlot::detail
