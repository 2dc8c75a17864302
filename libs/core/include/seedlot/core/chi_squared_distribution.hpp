#pragma once

#include <seedlot/core/detail/continuous_law.hpp>
#include <seedlot/core/detail/gamma_shape.hpp>

namespace seedlot {

namespace detail {

struct chi_squared_parameters {
  explicit chi_squared_parameters(double degrees)
      : n(degrees), shape(n, 0.5), overflow_free(shape.overflow_free) {
    require(is_positive(n),
            "chi_squared_distribution: the degrees of freedom must be finite and above 0");
  }
  bool operator==(const chi_squared_parameters&) const = default;

  double n;
  gamma_shape shape;
  bool overflow_free;
};

}  // namespace detail

/// The chi-squared distribution with n degrees of freedom, whole or not. Takes one word.
template <real Real = double>
class chi_squared_distribution
    : public detail::continuous_distribution<chi_squared_distribution<Real>, Real,
                                             detail::chi_squared_parameters> {
 public:
  chi_squared_distribution() : chi_squared_distribution(1) {}
  explicit chi_squared_distribution(Real n)
      : chi_squared_distribution::real_distribution(
            detail::continuous_law<detail::chi_squared_parameters>{detail::widen(n)}) {}

  [[nodiscard]] Real n() const { return detail::narrow<Real>(this->law().n); }
  [[nodiscard]] Real min() const { return 0; }
};

}  // namespace seedlot
