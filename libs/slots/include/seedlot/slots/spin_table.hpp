// The spins of one set of reels, evaluated ahead of time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <seedlot/slots/rules.hpp>

namespace seedlot::slots {

/// What one window is worth, before the free-spin multiplier and the cap.
struct spin_value {
  credits win = 0;
  std::uint32_t scatters = 0;
  std::uint32_t award = 0;  ///< Free spins for that many scatters.
};

/// One symbol's share of a spin's win. The scatter and the wild's own row count as symbols.
struct symbol_win {
  symbol_id symbol;
  credits win;
};

/// An automaton that reads the stops from left to right. Stops that leave the same runs open and
/// the same wins settled share a state, so millions of windows come down to a few thousand
/// outcomes.
struct spin_table {
  /// From `start`, `state = next[state + stop]` on each reel ends at the index of an outcome.
  /// Index 0 is no outcome, and has no shares: the spin is one that the table leaves out.
  std::vector<std::uint32_t> next;
  std::vector<spin_value> outcomes;
  std::vector<symbol_win> shares;
  std::vector<std::uint32_t> share_starts;  ///< One per outcome, and one past the last.
  std::uint32_t start = 0;
  bool complete = true;  ///< Whether it holds every spin that can be drawn.

  [[nodiscard]] std::span<const symbol_win> shares_of(std::size_t outcome) const {
    return std::span{shares}.subspan(share_starts[outcome],
                                     share_starts[outcome + 1] - share_starts[outcome]);
  }
};

}  // namespace seedlot::slots
