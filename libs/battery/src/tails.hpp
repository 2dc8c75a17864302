#pragma once

#include <cstdint>
#include <span>

namespace seedlot::battery::detail {

/// P(|Z| >= |z|) for a standard normal Z.
[[nodiscard]] double normal_tails(double z);
/// P(X >= x) for a chi-square X.
[[nodiscard]] double chi_square_tail(double x, double degrees);
/// Pearson's statistic for `counts` of classes with the given probabilities.
[[nodiscard]] double pearson(std::span<const std::uint64_t> counts, std::span<const double> law);
/// The p-value of `pearson`.
[[nodiscard]] double goodness_of_fit(std::span<const std::uint64_t> counts,
                                     std::span<const double> law);
/// P(X >= k) for a binomial X.
[[nodiscard]] double binomial_tail(std::uint64_t k, std::uint64_t trials, double chance);
/// Twice the smaller of P(X <= k) and P(X >= k) for a Poisson X, and at most 1.
[[nodiscard]] double poisson_tails(std::uint64_t k, double mean);

}  // namespace seedlot::battery::detail
