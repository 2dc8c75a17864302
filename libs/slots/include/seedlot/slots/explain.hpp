// A spin taken apart for people: the window, and each win in it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <seedlot/slots/game.hpp>

namespace seedlot::slots {

/// One line's win, one symbol's ways, or the scatters. `win` is `pay * ways * wild_multiplier`.
struct win_detail {
  symbol_id symbol = 0;
  std::size_t count = 0;            ///< The length of the run, or the number of scatters.
  credits pay = 0;                  ///< From the paytable.
  std::optional<std::size_t> line;  ///< An index into `rules::lines`.
  std::uint64_t ways = 1;
  std::uint64_t wild_multiplier = 1;
  credits win = 0;  ///< Before the free-spin multiplier and the cap.
};

struct spin_detail {
  std::vector<std::vector<symbol_id>> window;  ///< By row, then reel.
  std::vector<win_detail> wins;
  std::size_t scatters = 0;
};

/// Throws `std::invalid_argument` unless `stops` holds one stop of each reel.
[[nodiscard]] spin_detail explain(const game& played, std::span<const std::uint32_t> stops,
                                  bool free);

}  // namespace seedlot::slots
