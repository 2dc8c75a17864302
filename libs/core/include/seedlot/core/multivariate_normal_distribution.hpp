#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include <seedlot/core/detail/number_lists.hpp>
#include <seedlot/core/detail/vector_distribution.hpp>

namespace seedlot {

namespace detail {

struct multivariate_normal_parameters {
  static constexpr std::size_t max_dimension = 2048;
  /// Rows are stored in bands of this many, a multiple of every vector width.
  static constexpr std::size_t band = 8;

  /// `epsilon` is that of the type in which the covariances were given.
  multivariate_normal_parameters(std::vector<double> means, std::vector<double> covariances,
                                 double epsilon);
  [[nodiscard]] std::size_t dimension() const { return mean.size(); }
  bool operator==(const multivariate_normal_parameters&) const = default;

  std::vector<double> mean;
  std::vector<double> covariance;
  /// A factor F of the covariance F F', with the means as a last column, band by band and within
  /// a band column by column.
  std::vector<double> bands;
  /// For each row, the number of columns after which it and the rows above it hold only zeros.
  std::vector<std::size_t> row_lengths;
  bool overflow_free = true;
};

}  // namespace detail

/// Normal values with the given means and covariances. Takes one word for each component.
///
/// `covariance` lists the rows of an n by n matrix, which may be singular. Throws unless it is
/// symmetric and positive semidefinite, apart from rounding, and n is from 1 to 2,048.
template <real Real = double>
class multivariate_normal_distribution
    : public detail::vector_distribution<multivariate_normal_distribution<Real>, Real,
                                         detail::multivariate_normal_parameters> {
 public:
  multivariate_normal_distribution() : multivariate_normal_distribution({0}, {1}) {}
  multivariate_normal_distribution(const std::vector<Real>& mean,
                                   const std::vector<Real>& covariance)
      : multivariate_normal_distribution::vector_distribution(
            {detail::copy_numbers(mean), detail::copy_numbers(covariance),
             std::numeric_limits<Real>::epsilon()}) {}

  [[nodiscard]] std::vector<Real> mean() const {
    return detail::narrow_numbers<Real>(this->law().mean);
  }
  [[nodiscard]] std::vector<Real> covariance() const {
    return detail::narrow_numbers<Real>(this->law().covariance);
  }
};

}  // namespace seedlot
