// Builds the automaton a reel at a time. Scatters play no part in runs, so their count is paired
// with the states of the runs afterwards, which is far cheaper than carrying it through the search.
//
// A large game has too many states, but a few of them take most of the spins. So each reel keeps
// the likeliest, and sends the others to state 0, whose spins are evaluated as they come.
#include "tabulate.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "run_stepper.hpp"

namespace seedlot::slots::detail {
namespace {

constexpr std::size_t most_transitions = std::size_t{3} << 21;
constexpr std::size_t most_outcomes = std::size_t{1} << 18;
constexpr std::size_t most_run_steps = std::size_t{1} << 23;  // On each reel.
constexpr std::size_t most_layer_bytes = std::size_t{1} << 24;
constexpr std::uint32_t unseen = ~std::uint32_t{0};

// The distinct states after one reel, numbered as they are met.
class state_layer {
 public:
  // Gives `unseen` for a new state once the layer is full.
  std::uint32_t number(const run_state& state) {
    if (state.empty() && nothing_) return *nothing_;  // By far the commonest state.
    if (const auto found = numbers_.find(bytes(state)); found != numbers_.end()) {
      return found->second;
    }
    if (size_ > most_layer_bytes) return unseen;
    size_ += bytes(state).size() + sizeof(run_state);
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
  std::size_t size_ = 0;
};

struct paired_state {
  std::uint32_t runs;
  std::uint32_t scatters;
  double chance;
};

class table_builder {
 public:
  table_builder(const evaluator& windows, double spins)
      : windows_(windows), spins_(spins), stepper_(windows) {
    layer_.number(stepper_.start());
    for (const reel_view& reel : windows.reels()) {
      table_.next.resize(std::max(table_.next.size(), reel.stops()));
    }
    table_.start = static_cast<std::uint32_t>(table_.next.size());
  }

  // Returns false if the table would now miss most spins.
  bool add_reel(std::size_t reel) {
    const std::size_t first = table_.next.size();
    pair_with_scatters(windows_.reels()[reel], step_runs(reel));
    const std::vector<std::uint32_t> places = keep_likeliest(reel + 1);
    for (std::uint32_t& entry : std::span{table_.next}.subspan(first)) {
      entry = entry == unseen ? 0 : places[entry];
    }
    double covered = 0;
    for (const paired_state& pair : pairs_) covered += pair.chance;
    return covered > 0.5;
  }

  spin_table finish() {
    const paytable& pays = windows_.pays();
    table_.outcomes.emplace_back();
    table_.share_starts = {0, 0};
    for (const paired_state& pair : pairs_) {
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
  // For each state in use, the state after each stop. Moves on to the next layer.
  std::vector<std::vector<std::uint32_t>> step_runs(std::size_t reel) {
    const reel_view& view = windows_.reels()[reel];
    state_layer after;
    std::vector<std::vector<std::uint32_t>> steps(layer_.states().size());
    for (const paired_state& pair : pairs_) {
      std::vector<std::uint32_t>& row = steps[pair.runs];
      if (!row.empty()) continue;
      row.assign(view.stops(), unseen);
      const run_state& state = layer_.states()[pair.runs];
      for (std::size_t stop = 0; stop < view.stops(); ++stop) {
        if (view.weight(stop) == 0) continue;
        row[stop] = after.number(stepper_.step(state, reel, stop));
        if (row[stop] == unseen) table_.complete = false;
      }
    }
    layer_ = std::move(after);
    return steps;
  }

  // Appends the reel's transitions, each as an index into the new `pairs_`, or `unseen`.
  void pair_with_scatters(const reel_view& view,
                          const std::vector<std::vector<std::uint32_t>>& steps) {
    std::size_t most_here = 0;
    std::vector<double> chances;
    for (std::size_t stop = 0; stop < view.stops(); ++stop) {
      most_here = std::max<std::size_t>(most_here, view.at(stop).scatters);
      chances.push_back(static_cast<double>(view.weight(stop)) /
                        static_cast<double>(view.total_weight()));
    }
    scatter_counts_ += most_here;
    std::vector<std::uint32_t> places(layer_.states().size() * scatter_counts_, unseen);
    std::vector<paired_state> after;
    table_.next.reserve(table_.next.size() + pairs_.size() * view.stops());
    for (const paired_state& from : pairs_) {
      for (std::size_t stop = 0; stop < view.stops(); ++stop) {
        const std::uint32_t runs = steps[from.runs][stop];
        std::uint32_t& entry = table_.next.emplace_back(unseen);
        if (runs == unseen) continue;
        const std::uint32_t scatters = from.scatters + view.at(stop).scatters;
        std::uint32_t& place = places[runs * scatter_counts_ + scatters];
        if (place == unseen) {
          place = static_cast<std::uint32_t>(after.size());
          after.push_back({runs, scatters, 0});
        }
        after[place].chance += from.chance * chances[stop];
        entry = place;
      }
    }
    pairs_ = std::move(after);
  }

  // Keeps the pairs that will repay their making and that fit, likeliest first. Returns where each
  // pair now is: its row for `next_reel`, its outcome after the last reel, or 0.
  std::vector<std::uint32_t> keep_likeliest(std::size_t next_reel) {
    const bool last = next_reel == windows_.reels().size();
    const std::size_t width = last ? 1 : windows_.reels()[next_reel].stops();
    const std::size_t start = last ? 1 : table_.next.size();
    const std::size_t room = last ? most_outcomes : (most_transitions - start) * 2 / 3 / width;
    // Making a transition takes about the time that the table saves on one spin.
    const double least_chance = static_cast<double>(width) / spins_;

    std::vector<std::uint32_t> order;
    for (std::uint32_t index = 0; index < pairs_.size(); ++index) {
      if (pairs_[index].chance >= least_chance) order.push_back(index);
    }
    std::stable_sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
      return pairs_[a].chance > pairs_[b].chance;
    });
    std::vector<std::uint32_t> places(pairs_.size());
    std::vector<bool> in_use(layer_.states().size());
    std::vector<paired_state> kept;
    std::size_t run_steps = 0;
    for (const std::uint32_t index : order) {
      const paired_state& pair = pairs_[index];
      if (!in_use[pair.runs]) run_steps += layer_.states()[pair.runs].size() * width;
      if (kept.size() == room || run_steps > most_run_steps) break;
      in_use[pair.runs] = true;
      places[index] = static_cast<std::uint32_t>(start + kept.size() * width);
      kept.push_back(pair);
    }
    if (kept.size() != pairs_.size()) table_.complete = false;
    pairs_ = std::move(kept);
    return places;
  }

  const evaluator& windows_;
  double spins_;
  run_stepper stepper_;
  state_layer layer_;
  std::vector<paired_state> pairs_{{0, 0, 1}};
  std::size_t scatter_counts_ = 1;
  spin_table table_;
};

}  // namespace

std::shared_ptr<const spin_table> tabulate(const evaluator& windows, double spins) {
  const std::size_t first_steps = windows.reels()[0].stops() * windows.game().lines.size();
  if (first_steps > most_run_steps || static_cast<double>(first_steps) > spins) return nullptr;
  table_builder builder{windows, spins};
  for (std::size_t reel = 0; reel < windows.reels().size(); ++reel) {
    if (!builder.add_reel(reel)) return nullptr;
  }
  return std::make_shared<const spin_table>(builder.finish());
}

}  // namespace seedlot::slots::detail
