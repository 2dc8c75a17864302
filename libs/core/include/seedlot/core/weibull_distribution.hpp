#pragma once

#include <seedlot/core/detail/continuous_law.hpp>

namespace seedlot {

namespace detail {

struct weibull_parameters {
  weibull_parameters(double a, double b)
      : shape(a), scale(b), overflow_free(is_safe_shape(a) && is_safe_scale(b)) {
    require(is_positive(a), "weibull_distribution: the shape must be finite and above 0");
    require(is_positive(b), "weibull_distribution: the scale must be finite and above 0");
  }
  bool operator==(const weibull_parameters&) const = default;

  double shape;
  double scale;
  bool overflow_free;
};

}  // namespace detail

/// The Weibull distribution with the shape a and the scale b. Takes one word.
template <real Real = double>
class weibull_distribution
    : public detail::continuous_distribution<weibull_distribution<Real>, Real,
                                             detail::weibull_parameters> {
 public:
  weibull_distribution() : weibull_distribution(1) {}
  explicit weibull_distribution(Real a, Real b = 1)
      : weibull_distribution::real_distribution({detail::widen(a), detail::widen(b)}) {}

  [[nodiscard]] Real a() const { return detail::narrow<Real>(this->law().shape); }
  [[nodiscard]] Real b() const { return detail::narrow<Real>(this->law().scale); }
  [[nodiscard]] Real min() const { return 0; }
};

}  // namespace seedlot
