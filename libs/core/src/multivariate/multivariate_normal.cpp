#include <seedlot/core/multivariate_normal_distribution.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include <maths/exactly.hpp>

// The covariance is scaled to correlations, so that units do not matter, and then factorised by
// Cholesky's method in a fixed order of operations.

namespace seedlot::detail {
namespace {

struct square_matrix {
  explicit square_matrix(std::size_t n) : size(n), cells(n * n) {}
  double* operator[](std::size_t row) { return &cells[row * size]; }
  const double* operator[](std::size_t row) const { return &cells[row * size]; }

  std::size_t size;
  std::vector<double> cells;
};

[[noreturn]] void refuse_covariance(const char* fault, std::size_t row, std::size_t column) {
  refuse(("multivariate_normal_distribution: the covariance " + std::string(fault) + "; see row " +
          std::to_string(row) + ", column " + std::to_string(column) + ", counting from 0")
             .c_str());
}

constexpr const char* not_semidefinite = "must be positive semidefinite";

/// From the lower triangle. A component without variance gets a row of zeros.
square_matrix correlations(const std::vector<double>& covariance,
                           const std::vector<double>& deviations, double slack) {
  const std::size_t n = deviations.size();
  const auto scaled = [&](std::size_t i, std::size_t j) {
    const double given = covariance[i * n + j];
    if (!is_finite(given)) refuse_covariance("must be finite", i, j);
    const double r =
        given == 0 ? 0 : given / deviations[std::max(i, j)] / deviations[std::min(i, j)];
    if (!(std::fabs(r) <= 1 + slack)) refuse_covariance(not_semidefinite, i, j);
    return r;
  };
  square_matrix r{n};
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      r[i][j] = r[j][i] = scaled(i, j);
      if (std::fabs(scaled(j, i) - r[i][j]) > slack) refuse_covariance("must be symmetric", i, j);
    }
    r[i][i] = deviations[i] == 0 ? 0 : 1;
  }
  return r;
}

/// Moves the pivot's part of `rest` into a column of the factor.
/// Only the lower triangle of `rest` is kept up to date.
void eliminate(square_matrix& rest, std::size_t pivot, double* column) {
  const double root = std::sqrt(rest[pivot][pivot]);
  for (std::size_t i = 0; i < rest.size; ++i) {
    column[i] = std::exchange(rest[std::max(i, pivot)][std::min(i, pivot)], 0) / root;
  }
  column[pivot] = 0;
  const auto first = static_cast<std::size_t>(
      std::find_if(column, column + rest.size, [](double x) { return x != 0; }) - column);
  for (std::size_t i = first; i < rest.size; ++i) {
    const double factor = column[i];
    double* const row = rest[i];
    for (std::size_t j = first; factor != 0 && j <= i; ++j) row[j] -= factor * column[j];
  }
  column[pivot] = root;
}

/// The columns of the usual lower triangular factor, unless the matrix is close to singular.
std::optional<square_matrix> factor_in_order(square_matrix rest, double least_pivot) {
  square_matrix columns{rest.size};
  for (std::size_t k = 0; k < rest.size; ++k) {
    if (!(rest[k][k] > least_pivot)) return std::nullopt;
    eliminate(rest, k, columns[k]);
  }
  return columns;
}

/// Takes the greatest variance that is left, until only rounding error is.
square_matrix factor_with_pivots(square_matrix rest, double noise, double slack) {
  square_matrix columns{rest.size};
  for (std::size_t k = 0; k < rest.size; ++k) {
    std::size_t pivot = 0;
    for (std::size_t i = 1; i < rest.size; ++i) {
      if (rest[i][i] > rest[pivot][pivot]) pivot = i;
    }
    if (!(rest[pivot][pivot] > noise)) break;
    eliminate(rest, pivot, columns[k]);
  }
  for (std::size_t i = 0; i < rest.size; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      if (!(std::fabs(rest[i][j]) <= slack)) refuse_covariance(not_semidefinite, i, j);
    }
  }
  return columns;
}

void factorise(multivariate_normal_parameters& law, double epsilon) {
  const std::size_t n = law.dimension();
  std::vector<double> deviations(n);
  for (std::size_t i = 0; i < n; ++i) {
    const double variance = law.covariance[i * n + i];
    if (!is_non_negative(variance)) refuse_covariance("needs finite variances of 0 or more", i, i);
    deviations[i] = std::sqrt(variance);
  }
  const double slack = std::sqrt(epsilon);
  square_matrix r = correlations(law.covariance, deviations, slack);
  std::optional<square_matrix> columns = factor_in_order(r, slack);
  if (!columns) {
    const double noise = std::min(8 * static_cast<double>(n) * epsilon, slack);
    columns = factor_with_pivots(std::move(r), noise, slack);
  }

  constexpr std::size_t band = multivariate_normal_parameters::band;
  law.row_lengths.resize((n + band - 1) / band * band);
  law.bands.resize(law.row_lengths.size() * (n + 1));
  std::size_t length = 0;
  for (std::size_t i = 0; i < n; ++i) {
    double* const row = &law.bands[i / band * band * (n + 1) + i % band];
    for (std::size_t j = 0; j < n; ++j) {
      row[j * band] = deviations[i] * (*columns)[j][i];
      if (row[j * band] != 0) length = std::max(length, j + 1);
    }
    row[n * band] = law.mean[i];
    law.row_lengths[i] = length;
  }
  law.overflow_free = std::all_of(law.bands.begin(), law.bands.end(), is_safe_term);
  std::fill(law.row_lengths.begin() + static_cast<std::ptrdiff_t>(n), law.row_lengths.end(),
            length);
}

}  // namespace

multivariate_normal_parameters::multivariate_normal_parameters(std::vector<double> means,
                                                               std::vector<double> covariances,
                                                               double epsilon)
    : mean(std::move(means)), covariance(std::move(covariances)) {
  const std::size_t n = mean.size();
  require(n >= 1 && n <= max_dimension,
          "multivariate_normal_distribution: there must be from 1 to 2,048 means");
  if (covariance.size() != n * n) {
    refuse(("multivariate_normal_distribution: " + std::to_string(n) + " means need " +
            std::to_string(n * n) + " covariances, row by row, not " +
            std::to_string(covariance.size()))
               .c_str());
  }
  require(std::all_of(mean.begin(), mean.end(), is_finite),
          "multivariate_normal_distribution: the means must be finite");
  exactly([&] { factorise(*this, epsilon); });
}

}  // namespace seedlot::detail
