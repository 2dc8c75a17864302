#include <seedlot/core/detail/gamma_shape.hpp>

#include <algorithm>
#include <cmath>

#include <maths/exactly.hpp>

namespace seedlot::detail {

real_pair gamma_shape::d_and_c(double count, double share) {
  const double a = count * share;
  const double base = a < 1 ? a + 2.0 / 3 : a - 1.0 / 3;
  // Past 2^200 every value is d, and the constants must not become subnormal.
  return {base, std::sqrt(1.0 / 9 / std::min(base, 0x1p200))};
}

double gamma_shape::shrink_of(double count, double share) {
  const auto reciprocal = [&] { return 1 / (count * shrink_unit * share); };
  return is_safe_term(count) ? reciprocal() : exactly(reciprocal);
}

}  // namespace seedlot::detail
