#pragma once

#include <seedlot/core/detail/continuous_law.hpp>

namespace seedlot {

namespace detail {

struct cauchy_parameters : placement {
  cauchy_parameters(double a, double b) : placement(a, b) {
    require(is_finite(a), "cauchy_distribution: the location must be finite");
    require(is_positive(b), "cauchy_distribution: the scale must be finite and above 0");
  }
};

}  // namespace detail

/// The Cauchy distribution with the location a and the scale b. Takes one word.
template <real Real = double>
class cauchy_distribution : public detail::continuous_distribution<cauchy_distribution<Real>, Real,
                                                                   detail::cauchy_parameters> {
 public:
  cauchy_distribution() : cauchy_distribution(0) {}
  explicit cauchy_distribution(Real a, Real b = 1)
      : cauchy_distribution::real_distribution({detail::widen(a), detail::widen(b)}) {}

  [[nodiscard]] Real a() const { return detail::narrow<Real>(this->law().location); }
  [[nodiscard]] Real b() const { return detail::narrow<Real>(this->law().scale); }
};

}  // namespace seedlot
