#include <seedlot/core/triangular_distribution.hpp>

#include <maths/exactly.hpp>

namespace seedlot::detail {

triangular_parameters::triangular_parameters(double low, double peak, double high)
    : lower(low), mode(peak), upper(high), mild(is_mild(low) && is_mild(peak) && is_mild(high)) {
  require(is_finite(lower) && is_finite(upper) && rank_of(lower) < rank_of(upper),
          "triangular_distribution: the bounds must be finite, with the lower below the upper");
  require(rank_of(lower) <= rank_of(mode) && rank_of(mode) <= rank_of(upper),
          "triangular_distribution: the mode must be within the bounds");
  const auto share_out = [&] {
    const double half = is_finite(upper - lower) ? 1 : 0.5;
    const double width = half * upper - half * lower;
    rising = (half * mode - half * lower) / width;
    falling = (half * upper - half * mode) / width;
  };
  mild ? share_out() : exactly(share_out);
}

}  // namespace seedlot::detail
