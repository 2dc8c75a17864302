#pragma once

#include <seedlot/core/detail/continuous_law.hpp>
#include <seedlot/core/detail/gamma_shape.hpp>

namespace seedlot {

namespace detail {

struct beta_parameters {
  beta_parameters(double a, double b)
      : alpha(a),
        beta(b),
        first(a),
        second(b),
        overflow_free(first.overflow_free && second.overflow_free) {
    require(is_positive(a), "beta_distribution: alpha must be finite and above 0");
    require(is_positive(b), "beta_distribution: beta must be finite and above 0");
  }
  bool operator==(const beta_parameters&) const = default;

  double alpha;
  double beta;
  gamma_shape first;
  gamma_shape second;
  bool overflow_free;
};

}  // namespace detail

/// The beta distribution, with the mean alpha / (alpha + beta). A value too near to 0 or to 1 is
/// rounded to it. Takes one word.
template <real Real = double>
class beta_distribution : public detail::continuous_distribution<beta_distribution<Real>, Real,
                                                                 detail::beta_parameters> {
 public:
  beta_distribution() : beta_distribution(1) {}
  explicit beta_distribution(Real alpha, Real beta = 1)
      : beta_distribution::real_distribution({detail::widen(alpha), detail::widen(beta)}) {}

  [[nodiscard]] Real alpha() const { return detail::narrow<Real>(this->law().alpha); }
  [[nodiscard]] Real beta() const { return detail::narrow<Real>(this->law().beta); }
  [[nodiscard]] Real min() const { return 0; }
  [[nodiscard]] Real max() const { return 1; }
};

}  // namespace seedlot
