// What one spin is worth on average, and at most. Reels are independent, so each figure is a
// product over reels of sums over stops.
#pragma once

#include <vector>

#include <boost/multiprecision/cpp_int.hpp>

#include "evaluator.hpp"

namespace seedlot::slots::detail {

using integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

/// Sums over all combinations of stops, each counted by its weight.
struct scatter_sums {
  integer combinations;
  integer win;
  integer awarded;    // Free spins.
  integer triggered;  // Combinations that award any.
  std::uint64_t largest_award = 0;
  credits largest_win = 0;
};

[[nodiscard]] scatter_sums sum_scatters(const evaluator& windows);

/// The same sum of each symbol's line or ways wins, in the order of `rules::symbols`.
[[nodiscard]] std::vector<integer> sum_symbol_wins(const evaluator& windows);

/// No spin wins more than this, though none need win as much.
[[nodiscard]] integer spin_win_bound(const evaluator& windows);

}  // namespace seedlot::slots::detail
