#pragma once

#include <seedlot/battery/sequence_tester.hpp>
#include <seedlot/battery/verdict.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace seedlot::battery {

/// A sequence passes a test when its p-value is at least this.
inline constexpr double significance_level = 0.01;

/// The p-values of one statistic over many sequences, as NIST's report sums them up.
struct p_value_summary {
  /// The sequences to which the test applied, and those of them that passed it.
  std::uint64_t applied = 0;
  std::uint64_t passed = 0;
  /// The p-values in [0, 0.1), [0.1, 0.2), ..., [0.9, 1].
  std::array<std::uint64_t, 10> bins{};
  double smallest = 1;

  void add(double p_value);
  void merge(const p_value_summary& other);
  /// The p-value of a chi-square over the bins. Empty for fewer than ten sequences.
  [[nodiscard]] std::optional<double> uniformity() const;
};

/// Sums up any number of sequences in constant memory, and judges them.
class bit_tally {
 public:
  explicit bit_tally(std::size_t sequence_bits) : sequence_bits_{sequence_bits} {}

  void add(const sequence_result& result);
  /// Notes that the input's first 96 bits came again, this many bits into it.
  void add_repeat(std::uint64_t position);

  [[nodiscard]] std::size_t sequence_bits() const { return sequence_bits_; }
  [[nodiscard]] std::uint64_t sequences() const { return sequences_; }
  /// Of the reported p-values, in the order of `statistics()`.
  [[nodiscard]] const std::array<p_value_summary, statistic_count>& summaries() const {
    return reported_;
  }

  /// One finding for each of `statistics()`, then two for the input as a whole: its balance of ones
  /// and zeros, and whether it repeats. The input fails if any of them does.
  [[nodiscard]] std::vector<finding> judge() const;

 private:
  [[nodiscard]] finding judge_balance() const;
  [[nodiscard]] finding judge_repeat() const;

  std::size_t sequence_bits_;
  std::uint64_t sequences_ = 0;
  std::uint64_t ones_ = 0;
  std::optional<std::uint64_t> repeat_;
  std::array<p_value_summary, statistic_count> judged_{};
  std::array<p_value_summary, statistic_count> reported_{};
};

}  // namespace seedlot::battery
