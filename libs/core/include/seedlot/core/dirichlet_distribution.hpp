#pragma once

#include <cstddef>
#include <initializer_list>
#include <vector>

#include <seedlot/core/detail/gamma_shape.hpp>
#include <seedlot/core/detail/number_lists.hpp>
#include <seedlot/core/detail/vector_distribution.hpp>

namespace seedlot {

namespace detail {

struct dirichlet_parameters {
  explicit dirichlet_parameters(std::vector<double> concentrations);
  [[nodiscard]] std::size_t dimension() const { return alpha.size(); }
  bool operator==(const dirichlet_parameters&) const = default;

  std::vector<double> alpha;
  std::vector<gamma_shape> shapes;
  bool any_small = false;
  bool overflow_free = true;
};

}  // namespace detail

/// Shares that add up to 1, with means in proportion to `alpha`. Takes one word for each share.
/// Throws unless there are from 1 to 2^24 alphas, each finite and above 0.
template <real Real = double>
class dirichlet_distribution
    : public detail::vector_distribution<dirichlet_distribution<Real>, Real,
                                         detail::dirichlet_parameters> {
 public:
  dirichlet_distribution() : dirichlet_distribution({1, 1}) {}
  explicit dirichlet_distribution(const std::vector<Real>& alpha)
      : dirichlet_distribution::vector_distribution(
            detail::dirichlet_parameters{detail::copy_numbers(alpha)}) {}
  dirichlet_distribution(std::initializer_list<Real> alpha)
      : dirichlet_distribution(std::vector<Real>(alpha)) {}

  [[nodiscard]] std::vector<Real> alpha() const {
    return detail::narrow_numbers<Real>(this->law().alpha);
  }
};

}  // namespace seedlot
