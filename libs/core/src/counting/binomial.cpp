// The binomial law, and the multinomial, which is a chain of binomial draws.

#include <counting/sampler_methods.hpp>
#include <maths/exactly.hpp>
#include <seedlot/core/binomial_distribution.hpp>
#include <seedlot/core/multinomial_distribution.hpp>

namespace seedlot::detail {
namespace {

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

binomial_law::binomial_law(std::uint64_t count, double chance) : trials(count), p(chance) {
  require(trials <= greatest_count,
          "binomial_distribution: the number of trials must be from 0 to 2^63 - 1");
  require(is_probability(p), "binomial_distribution: p must be from 0 to 1");
  set_binomial(*this, trials, {p > 0.5 ? 1 - p : unless_negligible(p), p > 0.5});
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
