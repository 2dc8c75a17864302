#pragma once

#include <seedlot/battery/verdict.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "outcomes/outcome_model.hpp"

namespace seedlot::battery::detail {

/// The fewest events that a class, or a normal approximation, should expect.
inline constexpr std::size_t least_expected = 10;

inline constexpr const char* needs_order = "the draws are sorted";

/// One variant of a test.
struct check {
  std::string variant{};
  /// Empty if the check does not apply.
  std::optional<double> p_value{};
  allowance allowed{};
  std::string detail = "too few draws";
  /// How many p-values this is the smallest of.
  double smallest_of = 1;
};

[[nodiscard]] check not_applicable(std::string variant, std::string reason = "too few draws");
/// `count` is the smallest expected count behind the statistic.
[[nodiscard]] check chi_square_check(std::string variant, double statistic, std::size_t degrees,
                                     double count);
[[nodiscard]] check normal_check(std::string variant, double z, double count);
/// A chi-square of ordered cells, joining neighbours until each class expects `least` events.
[[nodiscard]] check pooled_check(std::string variant, std::span<const std::uint64_t> counts,
                                 std::span<const double> law, double least = least_expected);

[[nodiscard]] std::vector<check> chi_square_checks(const outcome_model& model);
[[nodiscard]] std::vector<check> overlap_checks(const outcome_model& model);
[[nodiscard]] std::vector<check> coupon_checks(const outcome_model& model);
[[nodiscard]] std::vector<check> run_checks(const outcome_model& model);
[[nodiscard]] std::vector<check> interplay_checks(const outcome_model& model);
[[nodiscard]] std::vector<check> serial_checks(const outcome_model& model);
[[nodiscard]] std::vector<check> duplicate_checks(const outcome_model& model);

}  // namespace seedlot::battery::detail
