#pragma once

#include <seedlot/core/detail/continuous_law.hpp>

namespace seedlot {

namespace detail {

struct lognormal_parameters {
  lognormal_parameters(double mean, double stddev)
      : m(mean), s(stddev), overflow_free(is_within(m, 0, 256) && is_within(s, 0, 32)) {
    require(is_finite(m), "lognormal_distribution: m must be finite");
    require(is_positive(s), "lognormal_distribution: s must be finite and above 0");
  }
  bool operator==(const lognormal_parameters&) const = default;

  double m;
  double s;
  bool overflow_free;
};

}  // namespace detail

/// e to the power of a normal value with the mean m and the standard deviation s. Takes one word.
template <real Real = double>
class lognormal_distribution
    : public detail::continuous_distribution<lognormal_distribution<Real>, Real,
                                             detail::lognormal_parameters> {
 public:
  lognormal_distribution() : lognormal_distribution(0) {}
  explicit lognormal_distribution(Real m, Real s = 1)
      : lognormal_distribution::real_distribution({detail::widen(m), detail::widen(s)}) {}

  [[nodiscard]] Real m() const { return detail::narrow<Real>(this->law().m); }
  [[nodiscard]] Real s() const { return detail::narrow<Real>(this->law().s); }
  [[nodiscard]] Real min() const { return 0; }
};

}  // namespace seedlot
