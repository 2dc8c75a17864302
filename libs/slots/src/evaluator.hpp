// Values any window of one set of reels, however large the game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <seedlot/slots/detail/reel_set.hpp>

#include "paytable.hpp"
#include "reel_view.hpp"

namespace seedlot::slots::detail {

/// A bit for each of up to 128 lines.
struct line_set {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

struct ways_win {
  std::size_t length;
  std::uint64_t ways;
};

class evaluator {
 public:
  /// `game` must be checked and must outlive the evaluator.
  evaluator(const rules& game, const std::vector<reel>& strips);

  [[nodiscard]] const rules& game() const { return game_; }
  [[nodiscard]] const paytable& pays() const { return pays_; }
  [[nodiscard]] const std::vector<reel_view>& reels() const { return reels_; }

  [[nodiscard]] spin_value value(const std::uint32_t* stops, share_list& shares) const;

  [[nodiscard]] line_win line_at(const std::uint32_t* stops, std::size_t line) const {
    const std::vector<std::size_t>& rows = game_.lines[line];
    return pays_.line_value(rows.size(), [&](std::size_t reel) {
      return reels_[reel].symbol_at(stops[reel], rows[reel]);
    });
  }

  /// A paying symbol's run in a ways game. It has no branch that depends on the stops.
  [[nodiscard, gnu::always_inline]] ways_win ways_at(const std::uint32_t* stops,
                                                     symbol_id id) const {
    ways_win run{0, 1};
    std::uint64_t open = 1;
    for (const reel_view& reel : reels_) {
      const std::uint64_t count = reel.ways(*stops++, id);
      open &= static_cast<std::uint64_t>(count != 0);
      run.length += static_cast<std::size_t>(open);
      run.ways *= 1 + open * (count - 1);
    }
    return run;
  }

 private:
  static constexpr std::size_t lines_per_set = 128;

  struct window;
  struct share_writer;

  void index_lines();
  spin_value value_of(const std::uint32_t* stops, share_list& shares) const;
  spin_value value_with_popcnt(const std::uint32_t* stops, share_list& shares) const;
  void add_lines(const window& shown, std::size_t group, share_writer& shares) const;
  credits symbol_lines(const window& shown, const line_set* through, line_set lines,
                       symbol_id id) const;

  const rules& game_;
  paytable pays_;
  std::vector<reel_view> reels_;
  /// For each length of run, a bit for each symbol that pays something for it.
  std::array<std::uint64_t, max_reels + 1> pays_for_{};
  std::size_t shortest_win_ = 0;
  /// By group of lines, reel and set of rows: the lines that pass through one of those rows.
  std::vector<line_set> through_;
  std::size_t line_groups_ = 0;
  bool has_popcnt_ = false;
};

}  // namespace seedlot::slots::detail
