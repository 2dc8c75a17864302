#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

// Goodness of fit: do these draws come from that law?
//
//   EXPECT_TRUE(fits(fit_of_counts(draws, low, high, cdf, fill)));

namespace seedlot::testing {

/// Two views of the same counts in cells.
struct fit {
  double chi_square = 0;
  std::size_t degrees = 0;
  /// The chance of so large a chi-square.
  double p_overall = 1;
  /// The chance of so large an error in the count below or above any one edge, times the number of
  /// edges. This sees smooth shifts, and faults in tails that hold only a few draws.
  double p_edges = 1;
  /// The law's probability up to the worst edge.
  double worst_edge = 0;
};

/// Passes unless either chance is below 10^-6.
[[nodiscard]] ::testing::AssertionResult fits(const fit& result);

/// `observed[i]` draws fell in a cell of probability `chances[i]`; these must add up to 1.
/// For the chi-square, neighbours are pooled until each expects 20 draws.
[[nodiscard]] fit fit_of_cells(std::span<const std::uint64_t> observed,
                               std::span<const double> chances);

/// `cdf(x)` is the probability of x or less. It is asked about any finite number. `fill` gives the
/// next draws. There are about 256 cells of equal probability, and in each tail more that halve
/// until they expect under one draw. Throws if a draw is not finite.
[[nodiscard]] fit fit_of_reals(std::uint64_t draws, const std::function<double(double)>& cdf,
                               const std::function<void(std::span<double>)>& fill);

/// The same for whole numbers. `cdf` is asked about those from `low` to `high`, and a draw outside
/// them throws.
[[nodiscard]] fit fit_of_counts(std::uint64_t draws, std::int64_t low, std::int64_t high,
                                const std::function<double(std::int64_t)>& cdf,
                                const std::function<void(std::span<std::int64_t>)>& fill);

/// `usual`, unless the environment variable SEEDLOT_FIT_DRAWS asks for a longer run, such as 1e9.
[[nodiscard]] std::uint64_t fit_draws(std::uint64_t usual);

}  // namespace seedlot::testing
