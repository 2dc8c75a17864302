#pragma once

#include <seedlot/core/detail/continuous_law.hpp>

namespace seedlot {

namespace detail {

struct laplace_parameters : placement {
  laplace_parameters(double a, double b) : placement(a, b) {
    require(is_finite(a), "laplace_distribution: the location must be finite");
    require(is_positive(b), "laplace_distribution: the scale must be finite and above 0");
  }
};

}  // namespace detail

/// The Laplace distribution, with a density in proportion to e^(-|x - a| / b). Takes one word.
template <real Real = double>
class laplace_distribution
    : public detail::continuous_distribution<laplace_distribution<Real>, Real,
                                             detail::laplace_parameters> {
 public:
  laplace_distribution() : laplace_distribution(0) {}
  explicit laplace_distribution(Real a, Real b = 1)
      : laplace_distribution::real_distribution({detail::widen(a), detail::widen(b)}) {}

  [[nodiscard]] Real a() const { return detail::narrow<Real>(this->law().location); }
  [[nodiscard]] Real b() const { return detail::narrow<Real>(this->law().scale); }
};

}  // namespace seedlot
