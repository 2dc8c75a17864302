#pragma once

#include <seedlot/core/detail/continuous_law.hpp>

namespace seedlot {

namespace detail {

struct extreme_value_parameters : placement {
  extreme_value_parameters(double a, double b) : placement(a, b) {
    require(is_finite(a), "extreme_value_distribution: the location must be finite");
    require(is_positive(b), "extreme_value_distribution: the scale must be finite and above 0");
  }
};

}  // namespace detail

/// Gumbel's distribution of maxima, with the location a and the scale b. Takes one word.
template <real Real = double>
class extreme_value_distribution
    : public detail::continuous_distribution<extreme_value_distribution<Real>, Real,
                                             detail::extreme_value_parameters> {
 public:
  extreme_value_distribution() : extreme_value_distribution(0) {}
  explicit extreme_value_distribution(Real a, Real b = 1)
      : extreme_value_distribution::real_distribution({detail::widen(a), detail::widen(b)}) {}

  [[nodiscard]] Real a() const { return detail::narrow<Real>(this->law().location); }
  [[nodiscard]] Real b() const { return detail::narrow<Real>(this->law().scale); }
};

}  // namespace seedlot
