#pragma once

#include <seedlot/core/detail/continuous_law.hpp>
#include <seedlot/core/detail/gamma_shape.hpp>

namespace seedlot {

namespace detail {

struct student_t_parameters {
  explicit student_t_parameters(double degrees)
      : n(degrees), shape(n, 0.5), overflow_free(shape.overflow_free) {
    require(is_positive(n),
            "student_t_distribution: the degrees of freedom must be finite and above 0");
  }
  bool operator==(const student_t_parameters&) const = default;

  double n;
  gamma_shape shape;
  bool overflow_free;
};

}  // namespace detail

/// Student's t distribution with n degrees of freedom, whole or not. Takes one word.
template <real Real = double>
class student_t_distribution
    : public detail::continuous_distribution<student_t_distribution<Real>, Real,
                                             detail::student_t_parameters> {
 public:
  student_t_distribution() : student_t_distribution(1) {}
  explicit student_t_distribution(Real n)
      : student_t_distribution::real_distribution(
            detail::continuous_law<detail::student_t_parameters>{detail::widen(n)}) {}

  [[nodiscard]] Real n() const { return detail::narrow<Real>(this->law().n); }
};

}  // namespace seedlot
