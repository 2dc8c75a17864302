// The rules as the manual words them, with no tables and no code of the library's, and small random
// games to try them on.
#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include <seedlot/core/below.hpp>
#include <seedlot/slots/play.hpp>

namespace seedlot::slots::plain {

using stop_list = std::vector<std::uint32_t>;

inline std::uint64_t look_up(const count_table& table, std::uint64_t count) {
  std::uint64_t amount = 0;
  for (const auto& entry : table) amount = entry.first <= count ? entry.second : amount;
  return amount;
}

struct spin {
  std::vector<credits> by_symbol;
  credits win = 0;
  std::uint64_t award = 0;
};

class window {
 public:
  window(const rules& game, bool free, const stop_list& stops)
      : game_(game), reels_(game.reels_of(free)), stops_(stops) {}

  [[nodiscard]] spin value() const {
    spin result{std::vector<credits>(game_.symbols.size())};
    for (const auto& line : game_.lines) add_line(line, result);
    for (std::size_t id = 0; id < game_.symbols.size(); ++id) {
      const symbol& item = game_.symbols[id];
      if (item.role == role::paying && game_.pay == pay_kind::ways) result.by_symbol[id] = ways(id);
      if (item.role != role::scatter) continue;
      std::uint64_t count = 0;
      for (std::size_t reel = 0; reel < reels_.size(); ++reel) {
        for (std::size_t row = 0; row < game_.rows; ++row) count += at(reel, row) == id ? 1 : 0;
      }
      result.by_symbol[id] = look_up(item.pays, count);
      result.award = look_up(game_.free_spins.awards, count);
    }
    for (const credits win : result.by_symbol) result.win += win;
    return result;
  }

 private:
  [[nodiscard]] std::size_t at(std::size_t reel, std::size_t row) const {
    return reels_[reel].stops[(stops_[reel] + row) % reels_[reel].stops.size()];
  }
  [[nodiscard]] bool is_wild(std::size_t id) const { return game_.symbols[id].role == role::wild; }

  void add_line(const std::vector<std::size_t>& line, spin& result) const {
    credits best = 0;
    std::size_t winner = 0;
    for (std::size_t id = 0; id < game_.symbols.size(); ++id) {
      if (game_.symbols[id].role == role::scatter) continue;
      std::size_t own = 0;
      std::size_t length = 0;
      for (; length < line.size(); ++length) {
        const std::size_t shown = at(length, line[length]);
        if (shown != id && !is_wild(shown)) break;
        own += shown == id ? 1 : 0;
      }
      if (own == 0) continue;
      const credits win =
          look_up(game_.symbols[id].pays, length) * (own < length ? game_.wild_multiplier : 1);
      if (win < best || (win == best && is_wild(id))) continue;
      best = win;
      winner = id;
    }
    result.by_symbol[winner] += best;
  }

  [[nodiscard]] credits ways(std::size_t id) const {
    std::uint64_t product = 1;
    std::size_t length = 0;
    for (; length < reels_.size(); ++length) {
      std::uint64_t count = 0;
      for (std::size_t row = 0; row < game_.rows; ++row) {
        if (at(length, row) == id) ++count;
        if (is_wild(at(length, row))) count += game_.wild_count(length);
      }
      if (count == 0) break;
      product *= count;
    }
    return look_up(game_.symbols[id].pays, length) * product;
  }

  const rules& game_;
  const std::vector<reel>& reels_;
  const stop_list& stops_;
};

inline std::uint64_t weight_of(const reel& strip, std::size_t stop) {
  return strip.weights.empty() ? 1 : strip.weights[stop];
}

inline std::uint32_t draw_stop(const reel& strip, std::mt19937_64& source) {
  std::uint64_t total = 0;
  for (std::size_t stop = 0; stop < strip.stops.size(); ++stop) total += weight_of(strip, stop);
  std::uint64_t draw = below(source, total);
  std::uint32_t stop = 0;
  for (; draw >= weight_of(strip, stop); ++stop) draw -= weight_of(strip, stop);
  return stop;
}

inline round_result play_round(const rules& game, std::mt19937_64& source) {
  round_result round;
  for (std::uint64_t left = 1; left != 0; --left) {
    const bool free = !round.spins.empty();
    spin_result& played = round.spins.emplace_back();
    for (const reel& strip : game.reels_of(free)) played.stops.push_back(draw_stop(strip, source));
    const spin value = window{game, free, played.stops}.value();
    played.win = value.win * (free ? game.free_spins.multiplier : 1);
    if (game.max_win && round.win + played.win >= *game.max_win) {
      played.win = *game.max_win - round.win;
      round.win = *game.max_win;
      break;
    }
    round.win += played.win;
    if (!free || game.free_spins.retrigger)
      played.awarded = static_cast<std::uint32_t>(value.award);
    left += played.awarded;
  }
  return round;
}

/// Calls `visit(stops, weight)` for every combination that can be drawn.
template <class Visit>
void for_each_combination(const std::vector<reel>& reels, Visit visit) {
  stop_list stops(reels.size());
  for (std::size_t turned = 0; turned != reels.size();) {
    std::uint64_t weight = 1;
    for (std::size_t reel = 0; reel < reels.size(); ++reel) {
      weight *= weight_of(reels[reel], stops[reel]);
    }
    if (weight != 0) visit(stops, weight);
    for (turned = 0; turned < reels.size() && ++stops[turned] == reels[turned].stops.size();) {
      stops[turned++] = 0;
    }
  }
}

/// Pays need not rise with the count, and counts may be 1 or out of reach.
class game_maker {
 public:
  explicit game_maker(std::uint64_t seed) : source_(seed) {}

  rules make() {
    rules game;
    game.rows = between(1, 3);
    game.bet = between(1, 9);
    game.pay = coin() ? pay_kind::lines : pay_kind::ways;
    const bool lines = game.pay == pay_kind::lines;
    const std::size_t reels = between(1, 6);
    for (std::size_t count = between(1, 3); count != 0; --count) {
      game.symbols.push_back({"s" + std::to_string(count), role::paying, counts(reels + 1, 30)});
    }
    if (coin()) game.symbols.push_back({"blank", role::blank});
    if (between(0, 3) != 0) {
      game.symbols.push_back({"\"wild\"", role::wild});
      if (lines && coin()) game.symbols.back().pays = counts(reels, 60);
      if (lines) game.wild_multiplier = between(1, 3);
      while (!lines && game.wild_reel_multipliers.size() < reels) {
        game.wild_reel_multipliers.push_back(between(1, 2));
      }
    }
    const bool has_scatter = between(0, 3) != 0;
    if (has_scatter) game.symbols.push_back({"scatter", role::scatter, counts(reels + 1, 20)});
    game.reels = strips(reels, game.symbols.size());
    if (lines) game.lines.resize(between(0, 9) == 0 ? between(60, 300) : between(1, 5));
    for (auto& line : game.lines) {
      while (line.size() < reels) line.push_back(between(0, game.rows - 1));
    }
    if (has_scatter && between(0, 3) != 0) {
      game.free_spins = {counts(reels + 1, 3), between(1, 3), coin(), {}};
      if (coin()) game.free_spins.reels = strips(reels, game.symbols.size());
    }
    if (between(0, 2) == 0) game.max_win = between(1, 400);
    return game;
  }

 private:
  std::size_t between(std::size_t low, std::size_t high) {
    return low + static_cast<std::size_t>(below(source_, high - low + 1));
  }
  bool coin() { return between(0, 1) == 0; }

  count_table counts(std::size_t longest, std::size_t most) {
    count_table table;
    for (std::size_t entries = between(1, 3); entries != 0; --entries) {
      const std::size_t count = between(1, longest);
      table[count] = between(0, most);
    }
    return table;
  }

  std::vector<reel> strips(std::size_t reels, std::size_t symbols) {
    std::vector<reel> made(reels);
    const bool weighted = coin();
    for (reel& strip : made) {
      for (std::size_t left = between(1, reels < 5 ? 6 : 3); left != 0; --left) {
        strip.stops.push_back(static_cast<symbol_id>(between(0, symbols - 1)));
        if (weighted) strip.weights.push_back(between(left == 1 ? 1 : 0, 3));
      }
    }
    return made;
  }

  std::mt19937_64 source_;
};

}  // namespace seedlot::slots::plain
