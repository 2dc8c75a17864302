#pragma once

// The probabilities of the classes that the chi-square tests count.

#include <span>

namespace seedlot::battery::detail {

// With `as_nist`, three of these have the inaccurate values of NIST's program.
[[nodiscard]] std::span<const double> longest_run_law(int classes, bool as_nist);
[[nodiscard]] std::span<const double> overlap_law(bool as_nist);
[[nodiscard]] std::span<const double> complexity_law(bool as_nist);
[[nodiscard]] std::span<const double> rank_law();
/// For the visits of one cycle to a state `distance` from zero.
[[nodiscard]] std::span<const double> excursion_law(int distance);

}  // namespace seedlot::battery::detail
