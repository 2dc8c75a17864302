#include "expectation.hpp"

#include <algorithm>
#include <map>

namespace seedlot::slots::detail {
namespace {

// For each reel, the weight of all combinations of the reels from there on; then 1.
std::vector<integer> combinations_from(const std::vector<reel_view>& reels) {
  std::vector<integer> from(reels.size() + 1, 1);
  for (std::size_t reel = reels.size(); reel-- != 0;) {
    from[reel] = from[reel + 1] * reels[reel].total_weight();
  }
  return from;
}

// The weight with which each symbol falls in one row of one reel.
using row_weights = std::vector<std::uint64_t>;

// Follows every run that a line can hold, with the weight of the stops that give it.
void add_line_wins(const paytable& pays, const std::vector<const row_weights*>& line,
                   const std::vector<integer>& from, std::size_t copies,
                   std::vector<integer>& wins) {
  const auto settle = [&](line_run run, const integer& weight) {
    const line_win best = pays.best_win(run);
    if (best.win != 0) wins[best.symbol] += weight * best.win;
  };
  std::map<std::uint32_t, integer> open{{std::bit_cast<std::uint32_t>(line_run{}), copies}};
  for (std::size_t reel = 0; reel < line.size(); ++reel) {
    std::map<std::uint32_t, integer> longer;
    for (const auto& entry : open) {
      const auto run = std::bit_cast<line_run>(entry.first);
      std::uint64_t ending = 0;
      for (std::size_t id = 0; id < wins.size(); ++id) {
        const std::uint64_t weight = (*line[reel])[id];
        line_run extended = run;
        if (weight == 0 || !pays.extend(extended, static_cast<symbol_id>(id))) {
          ending += weight;
        } else {
          longer[std::bit_cast<std::uint32_t>(extended)] += entry.second * weight;
        }
      }
      settle(run, entry.second * ending * from[reel + 1]);
    }
    open = std::move(longer);
  }
  for (const auto& entry : open) settle(std::bit_cast<line_run>(entry.first), entry.second);
}

void add_lines_wins(const evaluator& windows, std::vector<integer>& wins) {
  const std::vector<reel_view>& reels = windows.reels();
  const rules& game = windows.game();
  // Without weights every row of a reel has the same chances, so all lines are worth the same.
  std::map<row_weights, int> distinct;
  std::vector<const row_weights*> rows;
  for (const reel_view& reel : reels) {
    for (std::size_t row = 0; row < game.rows; ++row) {
      row_weights weights(wins.size());
      for (std::size_t stop = 0; stop < reel.stops(); ++stop) {
        weights[reel.symbol_at(stop, row)] += reel.weight(stop);
      }
      rows.push_back(&distinct.try_emplace(std::move(weights)).first->first);
    }
  }
  std::map<std::vector<const row_weights*>, std::size_t> kinds;
  for (const auto& line : game.lines) {
    std::vector<const row_weights*> kind(reels.size());
    for (std::size_t reel = 0; reel < reels.size(); ++reel) {
      kind[reel] = rows[reel * game.rows + line[reel]];
    }
    ++kinds[kind];
  }
  const std::vector<integer> from = combinations_from(reels);
  for (const auto& kind : kinds) add_line_wins(windows.pays(), kind.first, from, kind.second, wins);
}

// The product of the counts has the product of their sums as its sum.
integer ways_wins(const evaluator& windows, symbol_id id, const std::vector<integer>& from) {
  const std::vector<reel_view>& reels = windows.reels();
  integer win = 0;
  integer ways = 1;
  for (std::size_t reel = 0; reel < reels.size(); ++reel) {
    integer counts = 0;
    std::uint64_t ending = 0;
    for (std::size_t stop = 0; stop < reels[reel].stops(); ++stop) {
      if (const std::uint64_t count = reels[reel].ways(stop, id); count != 0) {
        counts += integer{count} * reels[reel].weight(stop);
      } else {
        ending += reels[reel].weight(stop);
      }
    }
    win += ways * ending * from[reel + 1] * windows.pays().pay(id, reel);
    ways *= counts;
  }
  return win + ways * windows.pays().pay(id, reels.size());
}

// The most that one symbol wins: on one line, or over all its ways.
integer symbol_win_bound(const evaluator& windows, symbol_id id) {
  const paytable& pays = windows.pays();
  const bool lines = windows.game().pay == pay_kind::lines;
  integer bound = 0;
  integer times = lines && id != pays.wild() ? pays.wild_multiplier() : 1;
  std::size_t length = 0;
  for (const reel_view& reel : windows.reels()) {
    std::uint64_t most = 0;
    for (std::size_t stop = 0; stop < reel.stops(); ++stop) {
      most = std::max(most, reel.ways(stop, id));
    }
    times *= lines ? std::min<std::uint64_t>(most, 1) : most;
    bound = std::max(bound, times * pays.pay(id, ++length));
  }
  return bound;
}

}  // namespace

scatter_sums sum_scatters(const evaluator& windows) {
  std::vector<integer> by_count{1};
  for (const reel_view& reel : windows.reels()) {
    std::vector<std::uint64_t> here(windows.game().rows + 1);
    for (std::size_t stop = 0; stop < reel.stops(); ++stop) {
      here[reel.at(stop).scatters] += reel.weight(stop);
    }
    std::vector<integer> together(by_count.size() + here.size() - 1);
    for (std::size_t before = 0; before < by_count.size(); ++before) {
      for (std::size_t more = 0; more < here.size(); ++more) {
        together[before + more] += by_count[before] * here[more];
      }
    }
    by_count = std::move(together);
  }
  scatter_sums sums;
  for (std::size_t count = 0; count < by_count.size(); ++count) {
    const integer& weight = by_count[count];
    if (weight == 0) continue;
    const spin_value value = windows.pays().scatter_value(count);
    sums.combinations += weight;
    sums.win += weight * value.win;
    sums.awarded += weight * value.award;
    if (value.award != 0) sums.triggered += weight;
    sums.largest_award = std::max<std::uint64_t>(sums.largest_award, value.award);
    sums.largest_win = std::max(sums.largest_win, value.win);
  }
  return sums;
}

std::vector<integer> sum_symbol_wins(const evaluator& windows) {
  std::vector<integer> wins(windows.game().symbols.size());
  if (windows.game().pay == pay_kind::lines) {
    add_lines_wins(windows, wins);
    return wins;
  }
  const std::vector<integer> from = combinations_from(windows.reels());
  for (std::size_t id = 0; id < wins.size(); ++id) {
    const auto paying = static_cast<symbol_id>(id);
    if (windows.pays().is_paying(paying)) wins[id] = ways_wins(windows, paying, from);
  }
  return wins;
}

integer spin_win_bound(const evaluator& windows) {
  const rules& game = windows.game();
  integer sum = 0;
  integer largest = 0;
  for (std::size_t id = 0; id < game.symbols.size(); ++id) {
    const integer bound = symbol_win_bound(windows, static_cast<symbol_id>(id));
    sum += bound;
    largest = std::max(largest, bound);
  }
  return (game.pay == pay_kind::lines ? largest * game.lines.size() : sum) +
         sum_scatters(windows).largest_win;
}

}  // namespace seedlot::slots::detail
