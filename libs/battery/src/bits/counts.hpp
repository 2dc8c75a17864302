#pragma once

// What the tests count in a sequence. p_values.hpp turns the counts into p-values.

#include <seedlot/battery/bit_sequence.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bits/parameters.hpp"

namespace seedlot::battery::detail {

/// How often each pattern starts in the sequence, read as a ring.
class pattern_counts {
 public:
  /// Counts the patterns of up to `width` bits and, if `width` reaches theirs, the templates.
  void count(const bit_sequence& bits, int width);

  [[nodiscard]] std::span<const std::uint32_t> of_width(int width) const {
    return std::span{tree_}.subspan(std::size_t{1} << width, std::size_t{1} << width);
  }
  /// The occurrences of `word` that lie wholly inside one of the eight blocks.
  [[nodiscard]] std::uint32_t in_block(std::size_t block, unsigned word) const {
    return blocks_[block][word];
  }

 private:
  void fold(int from_width, int to_width);

  std::vector<std::uint32_t> tree_;  // a pattern's entry is the sum of its two extensions'
  std::array<std::array<std::uint32_t, 1 << template_bits>, template_blocks> blocks_{};
};

/// The walk that steps up on a one and down on a zero. A cycle ends at zero or at the last bit.
struct walk_counts {
  std::int64_t end = 0;
  std::int64_t highest = 0;
  std::int64_t lowest = 0;
  std::uint64_t cycles = 0;
  /// By state + variant_reach.
  std::array<std::uint64_t, 2 * variant_reach + 1> visits{};
  /// By state + excursion_reach: the cycles with 0, 1, ..., 5 or more visits.
  std::array<std::array<std::uint64_t, 6>, 2 * excursion_reach + 1> cycles_by_visits{};
};

struct sequence_counts {
  std::size_t size = 0;
  pattern_counts patterns;
  walk_counts walk;
  std::uint64_t runs = 0;
  /// The sum over blocks of (ones - zeros)^2.
  std::uint64_t block_imbalance = 0;
  std::array<std::uint64_t, 7> longest_runs{};
  /// Matrices of rank 32, 31 and less.
  std::array<std::uint64_t, 3> ranks{};
  std::uint64_t quiet_bins = 0;
  /// Blocks with 0, 1, ..., 5 or more runs of nine ones.
  std::array<std::uint64_t, 6> overlaps{};
  double mean_log_distance = 0;
  /// Blocks of linear complexity 247 or less, 248, ..., 253 or more.
  std::array<std::uint64_t, 7> complexities{};
};

[[nodiscard]] walk_counts count_walk(const bit_sequence& bits);
[[nodiscard]] std::uint64_t count_block_imbalance(const bit_sequence& bits);
[[nodiscard]] std::array<std::uint64_t, 7> count_longest_runs(const bit_sequence& bits);
[[nodiscard]] std::array<std::uint64_t, 6> count_overlaps(const bit_sequence& bits);
[[nodiscard]] double mean_log_distance(const bit_sequence& bits);

}  // namespace seedlot::battery::detail
