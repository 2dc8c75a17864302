// The return to player, worked out from the reels in rational arithmetic.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <seedlot/slots/game.hpp>

namespace seedlot::slots {

struct fraction {
  std::string text;  ///< In lowest terms, such as "19/20" or "0/1".
  double value = 0;  ///< The nearest double.
};

/// Expected wins as shares of the bet.
struct return_parts {
  fraction total;
  fraction base;
  fraction free_spins;
};

struct return_split {
  return_parts rtp;
  std::vector<return_parts> symbols;  ///< In the order of `rules::symbols`.
  fraction feature_frequency;         ///< The chance that a round has free spins.
  fraction free_spins_per_round;
};

struct return_analysis {
  /// Absent if the cap can cut a win, or cannot be shown never to.
  std::optional<return_split> exact;
  /// Why `exact` is absent.
  std::string reason;
  /// The return is at most this: the lower of the return without the cap and the cap over the bet.
  fraction upper_bound;
  /// In place of `exact`: what the game would return with no cap, if its rounds would then end.
  std::optional<return_split> without_cap;
};

/// Takes time in proportion to the reels' lengths, not to the number of their combinations.
[[nodiscard]] return_analysis exact_return(const game& analysed);

}  // namespace seedlot::slots
