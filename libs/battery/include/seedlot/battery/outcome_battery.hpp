#pragma once

#include <seedlot/battery/outcomes.hpp>
#include <seedlot/battery/verdict.hpp>

#include <cstdint>
#include <vector>

namespace seedlot::battery {

inline constexpr std::size_t min_draws = 100;

/// How often the outcomes from `low` to `high` came.
struct outcome_frequency {
  std::int64_t low = 0;
  std::int64_t high = 0;
  std::uint64_t observed = 0;
  double expected = 0;
};

struct outcome_report {
  /// Those of chi-square, overlaps, coupon-collector, runs, interplay-correlation,
  /// serial-correlation and duplicates. The sample fails if any of them does.
  std::vector<finding> findings;
  /// The whole range, in at most 100 parts.
  std::vector<outcome_frequency> frequencies;
  /// How many selections of a draw are always sorted, as lotteries publish them. If any are, only
  /// the tests that ignore order apply.
  std::size_t sorted_selections = 0;
};

/// Tests the draws against their rules. Throws std::invalid_argument below `min_draws`.
[[nodiscard]] outcome_report test_outcomes(const outcome_sample& sample);

}  // namespace seedlot::battery
