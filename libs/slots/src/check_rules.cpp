#include "check_rules.hpp"

#include <limits>
#include <set>

#include <fmt/format.h>

namespace seedlot::slots::detail {
namespace {

// The largest integer that TOML holds, so that every game can be written as a file.
constexpr std::uint64_t largest_amount = std::numeric_limits<std::int64_t>::max();

void check_range(const std::string& key, const char* what, std::uint64_t value,
                 std::uint64_t lowest, std::uint64_t highest = largest_amount) {
  if (value >= lowest && value <= highest) return;
  const std::string allowed = value < lowest && highest == largest_amount
                                  ? fmt::format("at least {}", lowest)
                                  : fmt::format("from {} to {}", lowest, highest);
  throw rule_error(key, fmt::format("{} must be {}, not {}", what, allowed, value));
}

void check_counts(const std::string& key, const count_table& table, std::uint64_t highest) {
  for (const auto& entry : table) {
    check_range(key, "a count", entry.first, 1);
    check_range(key, "an amount", entry.second, 0, highest);
  }
}

void check_symbols(const rules& game) {
  check_range("pays", "the number of symbols", game.symbols.size(), 1, max_symbols);
  std::set<std::string> names;
  for (std::size_t id = 0; id < game.symbols.size(); ++id) {
    const symbol& item = game.symbols[id];
    const std::string key = item.role == role::scatter ? "scatter.pays" : "pays." + item.name;
    if (item.name.empty()) throw rule_error("pays", "a symbol needs a name");
    if (!names.insert(item.name).second) throw rule_error(key, "two symbols have this name");
    check_counts(key, item.pays, largest_amount);
    if ((item.role == role::wild || item.role == role::scatter) && game.find(item.role) != id) {
      throw rule_error(key, "a game has at most one wild and one scatter");
    }
    if (item.pays.empty()) {
      if (item.role != role::paying) continue;
      throw rule_error(key, "no pays are listed; a symbol that never pays belongs in `blanks`");
    }
    if (item.role == role::blank) throw rule_error(key, "a blank cannot pay");
    if (item.role == role::wild && game.pay == pay_kind::ways) {
      throw rule_error(key, "the wild of a ways game has no pays of its own; remove this row");
    }
  }
}

void check_weights(const std::string& key, const reel& strip, std::size_t number) {
  if (strip.weights.size() != strip.stops.size()) {
    throw rule_error(key, fmt::format("reel {} has {} stops but {} weights; give one weight a stop",
                                      number, strip.stops.size(), strip.weights.size()));
  }
  std::uint64_t total = 0;
  for (const std::uint64_t weight : strip.weights) {
    if (weight > largest_amount - total) {
      throw rule_error(key, fmt::format("reel {}'s weights must add up to under 2^63", number));
    }
    total += weight;
  }
  if (total == 0) {
    throw rule_error(key, fmt::format("reel {} needs a weight above 0", number));
  }
}

void check_reels(const rules& game, const std::vector<reel>& reels, const std::string& prefix) {
  const std::string key = prefix + "reels";
  check_range(key, "the number of reels (a column each)", reels.size(), 1, max_reels);
  for (std::size_t index = 0; index < reels.size(); ++index) {
    const reel& strip = reels[index];
    check_range(key, "the number of stops on a reel", strip.stops.size(), 1, max_stops);
    for (const symbol_id id : strip.stops) {
      if (id >= game.symbols.size()) check_range(key, "a symbol", id, 0, game.symbols.size() - 1);
    }
    if (!strip.weights.empty()) check_weights(prefix + "weights", strip, index + 1);
  }
}

void check_lines(const rules& game) {
  check_range("lines", "the number of lines", game.lines.size(), 1, max_lines);
  for (std::size_t index = 0; index < game.lines.size(); ++index) {
    const std::string key = fmt::format("lines[{}]", index);
    if (game.lines[index].size() != game.reels.size()) {
      throw rule_error(key, fmt::format("the line has {} entries but the game has {} reels",
                                        game.lines[index].size(), game.reels.size()));
    }
    for (const std::size_t row : game.lines[index]) {
      check_range(key, "a row (0 is the top)", row, 0, game.rows - 1);
    }
  }
  check_range("wild.multiplier", "the multiplier", game.wild_multiplier, 1);
  if (!game.wild_reel_multipliers.empty()) {
    throw rule_error("wild.reel_multipliers", "only for ways; a lines game takes `multiplier`");
  }
}

void check_ways(const rules& game) {
  if (!game.lines.empty()) {
    throw rule_error("lines", "a ways game has no lines; remove them or set pay = \"lines\"");
  }
  if (game.wild_multiplier != 1) {
    throw rule_error("wild.multiplier", "only for lines; a ways game takes `reel_multipliers`");
  }
  const auto& counts = game.wild_reel_multipliers;
  if (!counts.empty() && counts.size() != game.reels.size()) {
    throw rule_error("wild.reel_multipliers", fmt::format("{} are given but the game has {} reels",
                                                          counts.size(), game.reels.size()));
  }
  for (const std::uint64_t count : counts) {
    check_range("wild.reel_multipliers", "a multiplier", count, 1, 1'000'000);
  }
}

void check_free_spins(const rules& game) {
  const free_spin_rules& free = game.free_spins;
  if (free.awards.empty()) {
    if (free.reels.empty() && free.multiplier == 1 && !free.retrigger) return;
    throw rule_error("free_spins", "nothing awards them; add awards = { 3 = 10 } or the like");
  }
  if (!game.find(role::scatter)) {
    throw rule_error("free_spins", "scatters award them, so the game needs a [scatter]");
  }
  check_counts("free_spins.awards", free.awards, max_free_spins);
  check_range("free_spins.multiplier", "the multiplier", free.multiplier, 1);
  if (free.reels.empty()) return;
  if (free.reels.size() != game.reels.size()) {
    throw rule_error("free_spins.reels", fmt::format("there are {} reels but the base game has {}",
                                                     free.reels.size(), game.reels.size()));
  }
  check_reels(game, free.reels, "free_spins.");
}

}  // namespace

void check_rules(const rules& game) {
  check_range("rows", "the number of rows", game.rows, 1, max_rows);
  check_range("bet", "the bet", game.bet, 1);
  if (game.max_win) check_range("max_win", "the cap", *game.max_win, 1);
  check_symbols(game);
  check_reels(game, game.reels, "");
  if (game.pay == pay_kind::lines) {
    check_lines(game);
  } else {
    check_ways(game);
  }
  check_free_spins(game);
}

}  // namespace seedlot::slots::detail
