#include <seedlot/core/truncated_normal_distribution.hpp>

#include <algorithm>
#include <cmath>

#include <maths/exactly.hpp>

namespace seedlot::detail {
namespace {

double finite_bound(double bound) {
  require(magnitude_bits(bound) <= bits_of(std::numeric_limits<double>::infinity()),
          "truncated_normal_distribution: a bound must not be NaN");
  return is_finite(bound) ? bound : std::copysign(DBL_MAX, bound);
}

/// (to - from) / stddev, kept finite.
double deviations_between(double from, double to, double stddev) {
  const double count =
      is_finite(to - from) ? (to - from) / stddev : (to / 2 - from / 2) / stddev * 2;
  return std::clamp(count, -DBL_MAX, DBL_MAX);
}

void choose_proposal(truncated_normal_parameters& law) {
  using proposal = truncated_normal_parameters::proposal;
  const double low = deviations_between(law.mean, law.lower, law.stddev);
  const double high = deviations_between(law.mean, law.upper, law.stddev);
  const double width = deviations_between(law.lower, law.upper, law.stddev);
  if (low < 0 && high > 0) {
    law.method = width < 2.5 ? proposal::uniform : proposal::normal;
    law.place = {law.mean, law.stddev};
    law.first = low;
    law.last = high;
    return;
  }

  // All on one side of the mean. Values are measured from the nearer bound, to keep their digits.
  const bool above = low >= 0;
  const double near = above ? low : -high;
  const double rate = near > 0x1p100 ? near : (near + std::sqrt(near * near + 4)) / 2;
  if (width * rate < 1.25) {
    law.method = proposal::uniform;
    law.first = above ? 0 : -width;
    law.last = above ? width : 0;
    law.slope = above ? near : -near;
  } else {
    law.method = proposal::exponential;
    law.place = {above ? law.lower : law.upper, (above ? law.stddev : -law.stddev) / rate};
    law.last = width * rate;
    law.slope = 1 / rate;
  }
}

}  // namespace

truncated_normal_parameters::truncated_normal_parameters(double centre, double spread, double low,
                                                         double high)
    : mean(centre), stddev(spread), lower(finite_bound(low)), upper(finite_bound(high)) {
  require(is_finite(mean), "truncated_normal_distribution: the mean must be finite");
  require(is_positive(stddev),
          "truncated_normal_distribution: the standard deviation must be finite and above 0");
  require(rank_of(lower) < rank_of(upper),
          "truncated_normal_distribution: the lower bound must be below the upper");
  // A far bound on the outer side is only ever compared with.
  overflow_free = is_safe_scale(mean) && is_safe_scale(stddev) &&
                  (is_safe_scale(lower) || lower < -0x1p200) &&
                  (is_safe_scale(upper) || upper > 0x1p200);
  overflow_free ? choose_proposal(*this) : exactly([&] { choose_proposal(*this); });
}

}  // namespace seedlot::detail
