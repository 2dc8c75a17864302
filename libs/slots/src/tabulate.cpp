// Builds the automaton a reel at a time. A state is what the stops so far mean for the rest: the
// runs still open and the wins already settled. Scatters play no part in runs, so their count is
// paired with the states afterwards, which is far cheaper than carrying it through the search.
#include "tabulate.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace seedlot::slots::detail {
namespace {

constexpr std::size_t most_transitions = std::size_t{1} << 22;
constexpr std::size_t most_run_steps = std::size_t{1} << 23;

// A state is a sorted list of these. They have no padding, so states compare as bytes.
struct state_entry {
  std::uint32_t open;  // 1 for a run that goes on, 0 for a settled win.
  std::uint32_t what;  // The line of an open run in a lines game; otherwise a symbol.
  std::uint64_t data;  // A `line_run`, a number of ways, or credits.
};

using run_state = std::vector<state_entry>;

state_entry open_line(std::uint32_t line, line_run run) {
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

// The distinct states after one reel, numbered as they are met.
class state_layer {
 public:
  std::uint32_t number(const run_state& state) {
    if (state.empty() && nothing_) return *nothing_;  // By far the commonest state.
    if (const auto found = numbers_.find(bytes(state)); found != numbers_.end()) {
      return found->second;
    }
    const auto fresh = static_cast<std::uint32_t>(states_.size());
    numbers_.emplace(bytes(states_.emplace_back(state)), fresh);
    if (state.empty()) nothing_ = fresh;
    return fresh;
  }

  [[nodiscard]] const std::deque<run_state>& states() const { return states_; }

 private:
  static std::string_view bytes(const run_state& state) {
    return {reinterpret_cast<const char*>(state.data()), state.size() * sizeof(state_entry)};
  }

  std::deque<run_state> states_;
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
  std::optional<std::uint32_t> nothing_;
};

struct paired_state {
  std::uint32_t runs;
  std::uint32_t scatters;
};

class table_builder {
 public:
  explicit table_builder(const evaluator& windows) : windows_(windows), stepper_(windows) {
    layer_.number(stepper_.start());
  }

  // Returns false as soon as the table is sure to pass a limit.
  bool add_reel(std::size_t reel) {
    const reel_view& view = windows_.reels()[reel];
    // A state takes one entry per stop of the reel after it. An outcome takes about 16.
    const bool last = reel + 1 == windows_.reels().size();
    const std::size_t width = last ? 16 : windows_.reels()[reel + 1].stops();
    const std::size_t start = table_.next.size() + pairs_.size() * view.stops();
    const std::size_t room = (most_transitions - start) / width;

    state_layer after;
    std::vector<std::uint32_t> steps;
    for (const run_state& state : layer_.states()) run_steps_ += state.size() * view.stops();
    if (run_steps_ > most_run_steps) return false;
    for (const run_state& state : layer_.states()) {
      for (std::size_t stop = 0; stop < view.stops(); ++stop) {
        steps.push_back(view.weight(stop) == 0 ? 0
                                               : after.number(stepper_.step(state, reel, stop)));
        if (after.states().size() > room) return false;
      }
    }
    layer_ = std::move(after);
    pair_with_scatters(view, steps, last ? 0 : start, last ? 1 : width);
    return pairs_.size() <= room;
  }

  spin_table finish() {
    const paytable& pays = windows_.pays();
    table_.share_starts.push_back(0);
    for (const paired_state pair : pairs_) {
      spin_value value = pays.scatter_value(pair.scatters);
      if (value.win != 0) table_.shares.push_back({pays.scatter(), value.win});
      for (const state_entry& settled : layer_.states()[pair.runs]) {
        table_.shares.push_back({static_cast<symbol_id>(settled.what), settled.data});
        value.win += settled.data;
      }
      table_.outcomes.push_back(value);
      table_.share_starts.push_back(static_cast<std::uint32_t>(table_.shares.size()));
    }
    return std::move(table_);
  }

 private:
  void pair_with_scatters(const reel_view& view, const std::vector<std::uint32_t>& steps,
                          std::size_t start, std::size_t width) {
    std::size_t most_here = 0;
    for (std::size_t stop = 0; stop < view.stops(); ++stop) {
      most_here = std::max<std::size_t>(most_here, view.at(stop).scatters);
    }
    scatter_counts_ += most_here;
    constexpr std::uint32_t unseen = ~std::uint32_t{0};
    std::vector<std::uint32_t> places(layer_.states().size() * scatter_counts_, unseen);
    std::vector<paired_state> after;
    for (const paired_state from : pairs_) {
      for (std::size_t stop = 0; stop < view.stops(); ++stop) {
        if (view.weight(stop) == 0) {
          table_.next.push_back(0);
          continue;
        }
        const paired_state to{steps[from.runs * view.stops() + stop],
                              from.scatters + view.at(stop).scatters};
        std::uint32_t& place = places[to.runs * scatter_counts_ + to.scatters];
        if (place == unseen) {
          place = static_cast<std::uint32_t>(start + after.size() * width);
          after.push_back(to);
        }
        table_.next.push_back(place);
      }
    }
    pairs_ = std::move(after);
  }

  const evaluator& windows_;
  run_stepper stepper_;
  state_layer layer_;
  std::vector<paired_state> pairs_{{0, 0}};
  std::size_t scatter_counts_ = 1;
  std::size_t run_steps_ = 0;
  spin_table table_;
};

}  // namespace

std::shared_ptr<const spin_table> tabulate(const evaluator& windows) {
  table_builder builder{windows};
  for (std::size_t reel = 0; reel < windows.reels().size(); ++reel) {
    if (!builder.add_reel(reel)) return nullptr;
  }
  return std::make_shared<const spin_table>(builder.finish());
}

}  // namespace seedlot::slots::detail
