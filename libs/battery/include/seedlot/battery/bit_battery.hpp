#pragma once

#include <seedlot/battery/bit_reader.hpp>
#include <seedlot/battery/bit_tally.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace seedlot::battery {

struct bit_options {
  /// By default 10^6, or the whole of a shorter input.
  std::optional<std::uint64_t> sequence_bits{};
  /// Test exactly this many sequences. By default, test until the input ends.
  std::optional<std::uint64_t> sequences{};
  /// Report the p-values of NIST's program. The verdict stays the same.
  bool nist_reference = false;
  /// 0 for `default_threads()`. Fewer are used where their working memory would pass 2 GiB.
  unsigned threads = 0;
  /// Called for each sequence in the input's order, by one thread at a time.
  std::function<void(const sequence_result&)> on_sequence{};
};

struct bit_report {
  bit_tally tally;
  /// The bits after the last whole sequence, which were not tested. Empty if reading stopped at
  /// the number of sequences asked for.
  std::optional<std::uint64_t> left_over_bits;
  /// As bit_tally::judge gives them.
  std::vector<finding> findings;
};

/// Runs SP 800-22 on each sequence of the input. The report does not depend on the thread count.
/// Throws std::invalid_argument if the input is too short for the options.
[[nodiscard]] bit_report test_bits(bit_reader& input, const bit_options& options = {});

}  // namespace seedlot::battery
