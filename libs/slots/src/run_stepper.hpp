// What the stops so far mean for the rest of a spin: the runs still open and the wins settled.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "evaluator.hpp"

namespace seedlot::slots::detail {

// A state is a sorted list of these. They have no padding, so states compare as bytes.
struct state_entry {
  std::uint32_t open;  // 1 for a run that goes on, 0 for a settled win.
  std::uint32_t what;  // The line of an open run in a lines game; otherwise a symbol.
  std::uint64_t data;  // A `line_run`, a number of ways, or credits.
};

using run_state = std::vector<state_entry>;

inline state_entry open_line(std::uint32_t line, line_run run) {
  return {1, line, std::bit_cast<std::uint32_t>(run)};
}

class run_stepper {
 public:
  explicit run_stepper(const evaluator& windows) : windows_(windows), pays_(windows.pays()) {}

  [[nodiscard]] run_state start() const {
    run_state state;
    const rules& game = windows_.game();
    for (std::uint32_t line = 0; line < game.lines.size(); ++line) {
      state.push_back(open_line(line, {}));
    }
    for (std::size_t id = 0; game.pay == pay_kind::ways && id < game.symbols.size(); ++id) {
      const auto paying = static_cast<symbol_id>(id);
      if (pays_.is_paying(paying)) state.push_back({1, paying, 1});
    }
    return state;
  }

  // The state after one more reel. The last reel settles every run.
  const run_state& step(const run_state& from, std::size_t reel, std::size_t stop) {
    to_.clear();
    const bool last = reel + 1 == windows_.reels().size();
    for (const state_entry& entry : from) {
      if (entry.open == 0) {
        settle(static_cast<symbol_id>(entry.what), entry.data);
      } else if (windows_.game().pay == pay_kind::lines) {
        step_line(entry, reel, stop, last);
      } else {
        step_ways(entry, reel, stop, last);
      }
    }
    for (; won_ != 0; won_ &= won_ - 1) {
      const auto id = static_cast<std::uint32_t>(std::countr_zero(won_));
      to_.push_back({0, id, std::exchange(wins_[id], 0)});
    }
    return to_;
  }

 private:
  void settle(symbol_id id, credits win) {
    if (win == 0) return;
    won_ |= std::uint64_t{1} << id;
    wins_[id] += win;
  }

  void step_line(state_entry entry, std::size_t reel, std::size_t stop, bool last) {
    auto run = std::bit_cast<line_run>(static_cast<std::uint32_t>(entry.data));
    const std::size_t row = windows_.game().lines[entry.what][reel];
    if (!pays_.extend(run, windows_.reels()[reel].symbol_at(stop, row)) || last) {
      const line_win best = pays_.best_win(run);
      settle(best.symbol, best.win);
      return;
    }
    // Forgetting what cannot change the win lets more stops share a state.
    if (pays_.wild_multiplier() == 1) run.has_wild = false;
    if (run.symbol != no_symbol && pays_.pay(pays_.wild(), run.leading_wilds) == 0) {
      run.leading_wilds = 0;
    }
    to_.push_back(open_line(entry.what, run));
  }

  void step_ways(state_entry entry, std::size_t reel, std::size_t stop, bool last) {
    const auto id = static_cast<symbol_id>(entry.what);
    const std::uint64_t count = windows_.reels()[reel].ways(stop, id);
    if (count == 0) {
      settle(id, pays_.pay(id, reel) * entry.data);
    } else if (last) {
      settle(id, pays_.pay(id, reel + 1) * entry.data * count);
    } else {
      to_.push_back({1, id, entry.data * count});
    }
  }

  const evaluator& windows_;
  const paytable& pays_;
  run_state to_;
  std::array<credits, max_symbols> wins_{};
  std::uint64_t won_ = 0;
};

}  // namespace seedlot::slots::detail
