#pragma once

#include <seedlot/battery/verdict.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace seedlot::battery {

/// The tests of SP 800-22 rev 1a, in the order of NIST's report.
enum class bit_test {
  frequency,
  block_frequency,
  cumulative_sums,
  runs,
  longest_run,
  rank,
  dft,
  non_overlapping_template,
  overlapping_template,
  universal,
  approximate_entropy,
  random_excursions,
  random_excursions_variant,
  serial,
  linear_complexity,
};
inline constexpr std::size_t bit_test_count = 15;
inline constexpr std::size_t statistic_count = 188;

/// One of the p-values that a sequence gets.
struct statistic {
  bit_test test = bit_test::frequency;
  /// A direction, template, state or order. Empty if the test gives one p-value.
  std::string variant;
};

[[nodiscard]] const std::array<statistic, statistic_count>& statistics();

/// Such as "longest-run".
[[nodiscard]] std::string_view name_of(bit_test test);
/// The number of p-values that the test gives a sequence.
[[nodiscard]] std::size_t variant_count(bit_test test);
/// The shortest sequence to which the test applies.
[[nodiscard]] std::size_t least_bits(bit_test test);
/// What the verdict allows for the test's approximations on sequences of this length.
[[nodiscard]] allowance allowance_of(bit_test test, std::size_t sequence_bits);

}  // namespace seedlot::battery
