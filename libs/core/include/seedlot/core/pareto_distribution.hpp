#pragma once

#include <seedlot/core/detail/continuous_law.hpp>

namespace seedlot {

namespace detail {

struct pareto_parameters {
  pareto_parameters(double a, double b)
      : shape(a), scale(b), overflow_free(is_safe_shape(a) && is_safe_scale(b)) {
    require(is_positive(a), "pareto_distribution: the shape must be finite and above 0");
    require(is_positive(b), "pareto_distribution: the scale must be finite and above 0");
  }
  bool operator==(const pareto_parameters&) const = default;

  double shape;
  double scale;
  bool overflow_free;
};

}  // namespace detail

/// The Pareto distribution with the shape a and the scale b: a value is above x with the
/// probability (b / x)^a, for x from b up. Takes one word.
template <real Real = double>
class pareto_distribution : public detail::continuous_distribution<pareto_distribution<Real>, Real,
                                                                   detail::pareto_parameters> {
 public:
  pareto_distribution() : pareto_distribution(1) {}
  explicit pareto_distribution(Real a, Real b = 1)
      : pareto_distribution::real_distribution({detail::widen(a), detail::widen(b)}) {}

  [[nodiscard]] Real a() const { return detail::narrow<Real>(this->law().shape); }
  [[nodiscard]] Real b() const { return detail::narrow<Real>(this->law().scale); }
  [[nodiscard]] Real min() const { return detail::narrow<Real>(this->law().scale); }
};

}  // namespace seedlot
