#include <counting/sampler_methods.hpp>
#include <seedlot/core/hypergeometric_distribution.hpp>

namespace seedlot::detail {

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

}  // namespace seedlot::detail
