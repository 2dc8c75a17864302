#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

#include <seedlot/testing/fit.hpp>

namespace seedlot::testing {

/// Whether the ordered pairs that `draw` gives are those of two weighted picks without replacement.
inline ::testing::AssertionResult draws_pairs_by(
    const std::vector<double>& weights, const std::function<std::vector<std::size_t>()>& draw) {
  const std::size_t n = weights.size();
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  std::vector<double> chances(n * n);
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = 0; j < n; ++j) {
      if (i != j) chances[i * n + j] = weights[i] / total * weights[j] / (total - weights[i]);
    }
  }
  std::vector<std::uint64_t> seen(n * n);
  for (int round = 0; round < 100000; ++round) {
    const std::vector<std::size_t> pair = draw();
    ++seen.at(pair.at(0) * n + pair.at(1));
  }
  return fits(fit_of_cells(seen, chances));
}

}  // namespace seedlot::testing
