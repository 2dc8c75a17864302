#pragma once

#include <seedlot/core/detail/continuous_law.hpp>
#include <seedlot/core/detail/gamma_shape.hpp>

namespace seedlot {

namespace detail {

struct gamma_parameters {
  gamma_parameters(double a, double b)
      : alpha(a), scale(b), shape(a), overflow_free(shape.overflow_free && is_safe_scale(b)) {
    require(is_positive(a), "gamma_distribution: the shape must be finite and above 0");
    require(is_positive(b), "gamma_distribution: the scale must be finite and above 0");
  }
  bool operator==(const gamma_parameters&) const = default;

  double alpha;
  double scale;
  gamma_shape shape;
  bool overflow_free;
};
using gamma_law = continuous_law<gamma_parameters>;

}  // namespace detail

/// The gamma distribution with the shape alpha and the scale beta, and so the mean alpha * beta.
/// Takes one word.
template <real Real = double>
class gamma_distribution : public detail::continuous_distribution<gamma_distribution<Real>, Real,
                                                                  detail::gamma_parameters> {
 public:
  gamma_distribution() : gamma_distribution(1) {}
  explicit gamma_distribution(Real alpha, Real beta = 1)
      : gamma_distribution::real_distribution({detail::widen(alpha), detail::widen(beta)}) {}

  [[nodiscard]] Real alpha() const { return detail::narrow<Real>(this->law().alpha); }
  [[nodiscard]] Real beta() const { return detail::narrow<Real>(this->law().scale); }
  [[nodiscard]] Real min() const { return 0; }
};

}  // namespace seedlot
