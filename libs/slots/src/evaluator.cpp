// Most symbols miss one of the first reels, and one AND per reel rules them all out. For each of
// the few left, the lines are followed together as the bits of a mask.
#include "evaluator.hpp"

#include <algorithm>
#include <bit>

// Baseline x86 has no instruction that counts bits, so the evaluator is compiled a second time for
// the processors that do.
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
#define SEEDLOT_WITH_POPCNT [[gnu::target("popcnt")]]
#define SEEDLOT_HAS_POPCNT (__builtin_cpu_supports("popcnt") != 0)
#else
#define SEEDLOT_WITH_POPCNT
#define SEEDLOT_HAS_POPCNT false
#endif

namespace seedlot::slots::detail {
namespace {

line_set operator&(line_set a, line_set b) { return {a.low & b.low, a.high & b.high}; }

[[gnu::always_inline]] inline std::uint64_t count_lines(line_set lines) {
  return static_cast<std::uint64_t>(std::popcount(lines.low)) +
         static_cast<std::uint64_t>(std::popcount(lines.high));
}

template <class Visit>
[[gnu::always_inline]] inline void for_each_bit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<std::uint8_t>(std::countr_zero(bits)));
}

}  // namespace

struct evaluator::window {
  const std::uint32_t* stops;
  std::size_t reels;
  std::uint64_t candidates;  // The symbols that match on enough reels to pay.
  std::array<const row_set*, max_reels> rows;
  std::array<row_set, max_reels> wilds;
};

struct evaluator::share_writer {
  share_list& list;
  std::size_t size = 0;
  credits total = 0;

  // Only for a symbol that is not yet in the list. A zero is written too, and then written over.
  void add_new(symbol_id id, credits win) {
    list.items[size] = {id, win};
    size += static_cast<std::size_t>(win != 0);
    total += win;
  }

  void add(symbol_id id, credits win) {
    if (win == 0) return;
    for (std::size_t index = 0; index < size; ++index) {
      if (list.items[index].symbol != id) continue;
      list.items[index].win += win;
      total += win;
      return;
    }
    add_new(id, win);
  }
};

evaluator::evaluator(const rules& game, const std::vector<reel>& strips)
    : game_(game), pays_(game), has_popcnt_(SEEDLOT_HAS_POPCNT) {
  for (const reel& strip : strips) reels_.emplace_back(game, pays_, strip, reels_.size());
  shortest_win_ = reels_.size();
  for (std::size_t length = reels_.size(); length != 0; --length) {
    for (std::size_t id = 0; id < game.symbols.size(); ++id) {
      if (pays_.pay(static_cast<symbol_id>(id), length) == 0) continue;
      pays_for_[length] |= std::uint64_t{1} << id;
      shortest_win_ = length;
    }
  }
  index_lines();
}

void evaluator::index_lines() {
  line_groups_ = (game_.lines.size() + lines_per_set - 1) / lines_per_set;
  through_.resize((line_groups_ * reels_.size()) << game_.rows);
  for (std::size_t line = 0; line < game_.lines.size(); ++line) {
    for (std::size_t reel = 0; reel < reels_.size(); ++reel) {
      const std::size_t start = (line / lines_per_set * reels_.size() + reel) << game_.rows;
      line_set& lines = through_[start + (std::size_t{1} << game_.lines[line][reel])];
      (line % lines_per_set < 64 ? lines.low : lines.high) |= std::uint64_t{1} << (line % 64);
    }
  }
  for (std::size_t index = 0; index < through_.size(); ++index) {
    const std::size_t rows = index & ((std::size_t{1} << game_.rows) - 1);
    const std::size_t other_rows = rows & (rows - 1);
    const line_set first = through_[index - other_rows];
    const line_set others = through_[index - rows + other_rows];
    through_[index] = {first.low | others.low, first.high | others.high};
  }
}

// A run's pay is the sum of the rises in the paytable up to its length, so each reel adds its rise
// once for every line still matching. A fall wraps around and comes right in the sum.
[[gnu::always_inline]] inline credits evaluator::symbol_lines(const window& shown,
                                                              const line_set* through,
                                                              line_set lines, symbol_id id) const {
  const std::size_t row_sets = std::size_t{1} << game_.rows;
  const std::uint64_t extra = pays_.wild_multiplier() - 1;
  line_set natural = lines;  // Matching without a wild.
  credits win = 0;
  for (std::size_t reel = 0; reel < shown.reels; ++reel, through += row_sets) {
    const row_set rows = shown.rows[reel][id];
    lines = lines & through[rows | shown.wilds[reel]];
    const credits before = pays_.pay(id, reel);
    const credits rise = pays_.pay(id, reel + 1) - before;
    const std::uint64_t matching = count_lines(lines);
    win += rise * matching;
    if (extra == 0) continue;
    // A line whose first wild is on this reel has its earlier rises multiplied too.
    const std::uint64_t first_wilds = count_lines(natural & through[shown.wilds[reel]]);
    natural = natural & through[rows];
    win += extra * (rise * (matching - count_lines(natural)) + before * first_wilds);
  }
  return win;
}

[[gnu::always_inline]] inline void evaluator::add_lines(const window& shown, std::size_t group,
                                                        share_writer& shares) const {
  const line_set* through = &through_[(group * shown.reels) << game_.rows];
  // A line that starts with enough wilds to pay has wins to choose from, and is valued singly. Any
  // other line that is long enough to pay holds its symbol, and no other symbol can claim it.
  line_set wild_start = through[shown.wilds[0]];
  for (std::size_t reel = 1; reel < shortest_win_; ++reel) {
    wild_start = wild_start & through[(reel << game_.rows) + shown.wilds[reel]];
  }
  const line_set others{~wild_start.low, ~wild_start.high};
  for (std::uint64_t left = shown.candidates; left != 0; left &= left - 1) {
    const auto id = static_cast<symbol_id>(std::countr_zero(left));
    const credits win = symbol_lines(shown, through, others, id);
    if (group == 0) {
      shares.add_new(id, win);
    } else {
      shares.add(id, win);
    }
  }
  if ((wild_start.low | wild_start.high) == 0) return;
  const auto add_line = [&](std::size_t line) {
    const line_win best = line_at(shown.stops, group * lines_per_set + line);
    shares.add(best.symbol, best.win);
  };
  for_each_bit(wild_start.low, add_line);
  for_each_bit(wild_start.high, [&](std::size_t bit) { add_line(64 + bit); });
}

[[gnu::always_inline]] inline spin_value evaluator::value_of(const std::uint32_t* stops,
                                                             share_list& shares) const {
  window shown;
  shown.stops = stops;
  shown.reels = reels_.size();
  std::uint64_t candidates = 0;
  std::uint64_t matching = pays_.paying();
  std::size_t scatters = 0;
  for (std::size_t reel = 0; reel < shown.reels; ++reel) {
    const reel_view::column& column = reels_[reel].at(stops[reel]);
    matching &= column.matches;
    candidates |= matching & pays_for_[reel + 1];
    scatters += column.scatters;
    shown.rows[reel] = reels_[reel].rows_by_symbol(stops[reel]);
    shown.wilds[reel] = column.wilds;
  }
  shown.candidates = candidates;

  spin_value result = pays_.scatter_value(scatters);
  share_writer writer{shares};
  writer.add_new(pays_.scatter(), result.win);
  if (game_.pay == pay_kind::ways) {
    for (; candidates != 0; candidates &= candidates - 1) {
      const auto id = static_cast<symbol_id>(std::countr_zero(candidates));
      const ways_win run = ways_at(stops, id);
      writer.add_new(id, pays_.pay(id, run.length) * run.ways);
    }
  }
  for (std::size_t group = 0; group < line_groups_; ++group) add_lines(shown, group, writer);
  shares.size = writer.size;
  result.win = writer.total;
  return result;
}

SEEDLOT_WITH_POPCNT spin_value evaluator::value_with_popcnt(const std::uint32_t* stops,
                                                            share_list& shares) const {
  return value_of(stops, shares);
}

spin_value evaluator::value(const std::uint32_t* stops, share_list& shares) const {
  return has_popcnt_ ? value_with_popcnt(stops, shares) : value_of(stops, shares);
}

spin_value evaluate(const evaluator& reels, const std::uint32_t* stops, share_list& shares) {
  return reels.value(stops, shares);
}

}  // namespace seedlot::slots::detail
