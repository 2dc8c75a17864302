// The constants of the laws that are sums of trials: Poisson, binomial, hypergeometric,
// multinomial.

#include <algorithm>

#include <counting/setup.hpp>
#include <maths/exactly.hpp>
#include <seedlot/core/counting.hpp>

namespace seedlot::detail {
namespace {

// A law is walked from 0 below the first variance, and from its mean below the second.
constexpr double least_centred_variance = 4;
constexpr double least_rejection_variance = 128;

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

/// (1 - p)^-trials. Squaring is quicker, but multiplies its rounding error by the trials.
double binomial_total(std::uint64_t trials, double p, double odds) {
  if (trials >= 64) return portable_exp(-real_count(trials) * portable_log1p(-p));
  double total = 1;
  double power = 1 + odds;
  for (; trials != 0; trials /= 2) {
    total *= trials % 2 != 0 ? power : 1;
    power *= power;
  }
  return total;
}

void set_binomial(count_sampler& sampler, std::uint64_t trials, lesser_chance chance) {
  if (chance.of_failure) {
    sampler.origin = trials;
    sampler.downward = ~0ULL;
  }
  const double p = chance.p;
  const trial_sum sum{real_count(trials) * p, p, 0};
  if (sum.variance >= least_rejection_variance) {
    return reject_under_hat(sampler, sum,
                            {{sum.mean, real_count(trials - sum.base) - sum.fraction}, sum.reach});
  }
  const double odds = p / (1 - p);
  const count_walk walk = walk_from_zero(real_count(trials) * odds, -odds,
                                         std::min(trials, sum.base + whole_part(sum.reach)));
  if (sum.variance >= least_centred_variance) return invert_from_mean(sampler, sum, walk);
  invert_from_zero(sampler.inversion, walk, sum.mean, binomial_total(trials, p, odds));
}

}  // namespace

poisson_law::poisson_law(double expected) : mean(expected) {
  require(is_non_negative(mean) && rank_of(mean) <= rank_of(9e18),
          "poisson_distribution: the mean must be from 0 to 9e18");
  const trial_sum sum{unless_negligible(mean), 0, 0};
  greatest = sum.base + whole_part(sum.reach);
  const count_walk walk = walk_from_zero(sum.mean, 0, greatest);
  if (sum.variance >= least_rejection_variance) {
    reject_under_hat(*this, sum, {{sum.mean}, sum.reach});
  } else if (sum.variance >= least_centred_variance) {
    invert_from_mean(*this, sum, walk);
  } else {
    invert_from_zero(inversion, walk, sum.mean, portable_exp(sum.mean));
  }
}

binomial_law::binomial_law(std::uint64_t count, double chance) : trials(count), p(chance) {
  require(trials <= greatest_count,
          "binomial_distribution: the number of trials must be from 0 to 2^63 - 1");
  require(is_probability(p), "binomial_distribution: p must be from 0 to 1");
  set_binomial(*this, trials, {p > 0.5 ? 1 - p : unless_negligible(p), p > 0.5});
}

hypergeometric_law::hypergeometric_law(std::uint64_t all, std::uint64_t special,
                                       std::uint64_t taken)
    : population(all), marked(special), draws(taken) {
  require(all <= greatest_count,
          "hypergeometric_distribution: the population must be from 0 to 2^63 - 1");
  require(special <= all,
          "hypergeometric_distribution: the marked items must be from 0 to the population");
  require(taken <= all, "hypergeometric_distribution: the draws must be from 0 to the population");

  // Counts the unmarked items, or those left behind, if they are the fewer.
  if (special > all - special) {
    special = all - special;
    origin = taken;
    downward = ~downward;
  }
  if (taken > all - taken) {
    taken = all - taken;
    origin = at(special);
    downward = ~downward;
  }
  const double size = real_count(std::max<std::uint64_t>(all, 1));
  const double a = real_count(special) / size;
  const trial_sum sum{a * real_count(taken), a, real_count(taken) / size};
  const std::uint64_t neither = all - special - taken;
  count_walk walk = walk_from_zero(real_count(special), -1,
                                   std::min({special, taken, sum.base + whole_part(sum.reach)}));
  walk.room = real_count(taken);
  walk.rest = real_count(neither) + 1;
  if (sum.variance >= least_rejection_variance) {
    reject_under_hat(*this, sum,
                     {{sum.mean, real_count(special - sum.base) - sum.fraction,
                       real_count(taken - sum.base) - sum.fraction,
                       real_count(neither + sum.base) + sum.fraction},
                      sum.reach});
  } else if (sum.variance >= least_centred_variance) {
    invert_from_mean(*this, sum, walk);
  } else {
    invert_from_zero(inversion, walk, sum.mean, total_mass(walk));
  }
}

multinomial_law::multinomial_law(std::uint64_t count, std::span<const double> weights)
    : trials(count) {
  require(trials <= greatest_count,
          "multinomial_distribution: the number of trials must be from 0 to 2^63 - 1");
  const double greatest = check_weights(weights);
  probabilities.resize(weights.size());
  shares.resize(weights.size());
  exactly([&] {
    double later = 0;
    for (std::size_t i = weights.size(); i-- > 0;) {
      const double own = probabilities[i] = weights[i] / greatest;
      if (own > 0)
        shares[i] = {unless_negligible(std::min(own, later) / (own + later)), own > later};
      later += own;
    }
    for (double& probability : probabilities) probability /= later;
  });
}

void multinomial_law::values(word_span words, integer_output output) const {
  output.visit([&]<class Narrow>(Narrow* out) {
    for (const std::uint64_t* word = words.data(); word != words.data() + words.size();) {
      std::uint64_t left = trials;
      for (const lesser_chance& share : shares) {
        std::uint64_t count = share.of_failure ? left : 0;
        if (left != 0 && share.p != 0) {
          count_sampler binomial;
          set_binomial(binomial, left, share);
          count = binomial.value(*word);
        }
        ++word;
        left -= count;
        *out++ = static_cast<Narrow>(count);
      }
    }
  });
}

}  // namespace seedlot::detail
