#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>

namespace seedlot::battery {

/// A battery fails at most this share of the samples of a good generator.
inline constexpr double false_alarm_rate = 0.01;

/// What one check adds to the verdict.
struct finding {
  std::string test{};
  std::string variant{};
  /// Empty if the test does not apply.
  std::optional<double> p_value{};
  /// The p-value after allowing for its inexactness and for every other check of the battery.
  double adjusted = 1;
  /// What was seen, or why the test does not apply.
  std::string detail{};

  [[nodiscard]] bool failed() const { return adjusted < false_alarm_rate; }
};

/// The verdict's own p-value: the smallest adjusted one.
[[nodiscard]] double overall_p_value(std::span<const finding> findings);
/// The verdict: whether no finding failed.
[[nodiscard]] bool passes(std::span<const finding> findings);

/// How far from uniform an approximate p-value may be when the generator is good.
struct allowance {
  /// The smallest expected count behind the normal or chi-square approximation.
  double count = std::numeric_limits<double>::infinity();
  /// The share by which the test's formula may understate its statistic's variance.
  double excess = 0;
  /// The most by which P(p < t) may differ from t at t = 0.1, 0.2, ..., 0.9.
  double shift = 0;
  /// The chance that the test sets its p-value to 0 by rule.
  double zero = 0;

  /// A bound on P(p <= t), for the small t of a failure.
  [[nodiscard]] double tail(double t) const;
};

}  // namespace seedlot::battery
