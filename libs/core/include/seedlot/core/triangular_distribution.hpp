#pragma once

#include <seedlot/core/detail/continuous_law.hpp>

namespace seedlot {

namespace detail {

struct triangular_parameters {
  triangular_parameters(double low, double peak, double high)
      : lower(low),
        mode(peak),
        upper(high),
        overflow_free(is_safe_scale(low) && is_safe_scale(peak) && is_safe_scale(high)) {
    require(is_finite(lower) && is_finite(upper) && rank_of(lower) < rank_of(upper),
            "triangular_distribution: the bounds must be finite, with the lower below the upper");
    require(rank_of(lower) <= rank_of(mode) && rank_of(mode) <= rank_of(upper),
            "triangular_distribution: the mode must be within the bounds");
    const real_pair shares = share_out(lower, mode, upper, overflow_free);
    rising = shares.first;
    falling = shares.second;
  }
  static real_pair share_out(double low, double peak, double high, bool are_safe_scales);
  bool operator==(const triangular_parameters&) const = default;

  double lower;
  double mode;
  double upper;
  double rising = 0;   // the probability below the mode
  double falling = 0;  // and above it
  bool overflow_free;
};

}  // namespace detail

/// The triangular distribution from `lower` to `upper`. The mode may be at either end.
/// Takes one word.
template <real Real = double>
class triangular_distribution
    : public detail::continuous_distribution<triangular_distribution<Real>, Real,
                                             detail::triangular_parameters> {
 public:
  triangular_distribution() : triangular_distribution(0) {}
  explicit triangular_distribution(Real lower, Real mode = 0.5, Real upper = 1)
      : triangular_distribution::real_distribution(
            {detail::widen(lower), detail::widen(mode), detail::widen(upper)}) {}

  [[nodiscard]] Real lower() const { return detail::narrow<Real>(this->law().lower); }
  [[nodiscard]] Real mode() const { return detail::narrow<Real>(this->law().mode); }
  [[nodiscard]] Real upper() const { return detail::narrow<Real>(this->law().upper); }
  [[nodiscard]] Real min() const { return detail::narrow<Real>(this->law().lower); }
  [[nodiscard]] Real max() const { return detail::narrow<Real>(this->law().upper); }
};

}  // namespace seedlot
