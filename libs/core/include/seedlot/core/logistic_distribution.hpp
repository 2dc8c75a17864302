#pragma once

#include <seedlot/core/detail/continuous_law.hpp>

namespace seedlot {

namespace detail {

struct logistic_parameters : placement {
  logistic_parameters(double a, double b) : placement(a, b) {
    require(is_finite(a), "logistic_distribution: the location must be finite");
    require(is_positive(b), "logistic_distribution: the scale must be finite and above 0");
  }
};

}  // namespace detail

/// The logistic distribution with the location a and the scale b. Takes one word.
template <real Real = double>
class logistic_distribution
    : public detail::continuous_distribution<logistic_distribution<Real>, Real,
                                             detail::logistic_parameters> {
 public:
  logistic_distribution() : logistic_distribution(0) {}
  explicit logistic_distribution(Real a, Real b = 1)
      : logistic_distribution::real_distribution({detail::widen(a), detail::widen(b)}) {}

  [[nodiscard]] Real a() const { return detail::narrow<Real>(this->law().location); }
  [[nodiscard]] Real b() const { return detail::narrow<Real>(this->law().scale); }
};

}  // namespace seedlot
