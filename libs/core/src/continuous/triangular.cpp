#include <seedlot/core/triangular_distribution.hpp>

#include <maths/exactly.hpp>

namespace seedlot::detail {

real_pair triangular_parameters::share_out(double low, double peak, double high,
                                           bool are_safe_scales) {
  const auto shares = [](double a, double m, double b) {
    return real_pair{(m - a) / (b - a), (b - m) / (b - a)};
  };
  if (are_safe_scales) return shares(low, peak, high);
  return exactly([=] {
    return is_finite(high - low) ? shares(low, peak, high) : shares(low / 2, peak / 2, high / 2);
  });
}

}  // namespace seedlot::detail
