#pragma once

#include <seedlot/battery/bit_sequence.hpp>
#include <seedlot/battery/statistics.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

namespace seedlot::battery {

/// In the order of `statistics()`. Empty where the test does not apply.
using p_value_list = std::array<std::optional<double>, statistic_count>;

struct sequence_result {
  /// With accurate constants, and pattern lengths that suit the sequence. Verdicts use these.
  p_value_list p_values{};
  /// As NIST's sts-2.1.2 computes them at its default parameters, if asked for.
  std::optional<p_value_list> nist_p_values{};
  std::uint64_t ones = 0;

  /// NIST's p-values if they were asked for, or else ours.
  [[nodiscard]] const p_value_list& reported() const {
    return nist_p_values ? *nist_p_values : p_values;
  }
};

/// Runs the 15 tests on sequences of one length. Use one tester a thread: a copy shares the
/// original's tables and has its own working memory.
class sequence_tester {
 public:
  /// Throws std::invalid_argument if the length is out of range.
  explicit sequence_tester(std::size_t sequence_bits, bool nist_reference = false);
  sequence_tester(const sequence_tester& other);
  sequence_tester& operator=(const sequence_tester&) = delete;
  ~sequence_tester();

  /// Throws std::invalid_argument if the sequence has another length.
  [[nodiscard]] sequence_result test(const bit_sequence& sequence);

  /// About how much memory one tester uses while it tests.
  [[nodiscard]] std::size_t working_bytes() const;

 private:
  struct state;
  std::unique_ptr<state> state_;
};

}  // namespace seedlot::battery
