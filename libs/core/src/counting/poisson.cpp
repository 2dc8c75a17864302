#include <counting/sampler_methods.hpp>
#include <seedlot/core/poisson_distribution.hpp>

namespace seedlot::detail {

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

}  // namespace seedlot::detail
