#pragma once

#include <seedlot/core/detail/continuous_law.hpp>
#include <seedlot/core/detail/gamma_shape.hpp>

namespace seedlot {

namespace detail {

struct fisher_f_parameters {
  fisher_f_parameters(double above, double below)
      : m(above),
        n(below),
        first(m, 0.5),
        second(n, 0.5),
        overflow_free(first.overflow_free && second.overflow_free) {
    require(is_positive(m), "fisher_f_distribution: m must be finite and above 0");
    require(is_positive(n), "fisher_f_distribution: n must be finite and above 0");
  }
  bool operator==(const fisher_f_parameters&) const = default;

  double m;
  double n;
  gamma_shape first;
  gamma_shape second;
  bool overflow_free;
};

}  // namespace detail

/// Fisher's F distribution, with m degrees of freedom in the numerator and n in the denominator.
/// Takes one word.
template <real Real = double>
class fisher_f_distribution
    : public detail::continuous_distribution<fisher_f_distribution<Real>, Real,
                                             detail::fisher_f_parameters> {
 public:
  fisher_f_distribution() : fisher_f_distribution(1) {}
  explicit fisher_f_distribution(Real m, Real n = 1)
      : fisher_f_distribution::real_distribution({detail::widen(m), detail::widen(n)}) {}

  [[nodiscard]] Real m() const { return detail::narrow<Real>(this->law().m); }
  [[nodiscard]] Real n() const { return detail::narrow<Real>(this->law().n); }
  [[nodiscard]] Real min() const { return 0; }
};

}  // namespace seedlot
