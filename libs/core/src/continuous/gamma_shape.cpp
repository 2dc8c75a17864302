#include <seedlot/core/detail/gamma_shape.hpp>

#include <algorithm>
#include <cmath>

#include <maths/exactly.hpp>

namespace seedlot::detail {

gamma_shape::gamma_shape(double count, double share) {
  const double a = count * share;
  exponential = a == 1;
  mild = a >= 0.125 && a <= 0x1p100;
  d = a < 1 ? a + 2.0 / 3 : a - 1.0 / 3;
  // Past 2^200 every value is d, and the constants must not become subnormal.
  const double ninth = 1.0 / 9 / std::min(d, 0x1p200);
  c = std::sqrt(ninth);
  squeeze = ninth * (1.0 / 12);
  if (a < 1) {
    const auto reciprocal = [&] { return 1 / (count * shrink_unit * share); };
    shrink = mild ? reciprocal() : exactly(reciprocal);
  }
}

}  // namespace seedlot::detail
