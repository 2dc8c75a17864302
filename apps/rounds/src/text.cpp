#include <algorithm>

#include <fmt/format.h>

#include <seedlot/rounds.hpp>
#include <seedlot/slots/explain.hpp>

namespace seedlot::rounds {
namespace {

template <class Numbers>
std::string spaced(const Numbers& numbers) {
  std::string joined;
  for (const auto number : numbers) (joined += joined.empty() ? "" : " ") += std::to_string(number);
  return joined;
}

std::string window_text(const slots::rules& rules, const slots::spin_detail& shown) {
  std::size_t width = 0;
  for (const slots::symbol& item : rules.symbols) width = std::max(width, item.name.size());
  std::string lines;
  for (const auto& row : shown.window) {
    lines += "  |";
    for (const slots::symbol_id id : row) {
      lines += fmt::format(" {:{}} |", rules.symbols[id].name, width);
    }
    lines += '\n';
  }
  return lines;
}

std::string win_text(const slots::rules& rules, const slots::win_detail& win) {
  const slots::symbol& won = rules.symbols[win.symbol];
  std::string line =
      win.line ? fmt::format("  Line {} (rows {})", *win.line + 1, spaced(rules.lines[*win.line]))
      : won.role == slots::role::scatter ? "  Scatter"
                                         : "  Ways";
  line += fmt::format(": {} {} pay {}", win.count, won.name, win.pay);
  if (win.ways != 1) line += fmt::format(" x {} ways", win.ways);
  if (win.wild_multiplier != 1) line += fmt::format(" x {} for the wild", win.wild_multiplier);
  if (win.win != win.pay) line += fmt::format(" = {}", win.win);
  return line + '\n';
}

std::string spin_text(const slots::game& game, const slots::spin_result& spin, bool free) {
  const slots::rules& rules = game.rules();
  const slots::spin_detail shown = slots::explain(game, spin.stops, free);
  std::string lines = window_text(rules, shown);
  slots::credits sum = 0;
  for (const slots::win_detail& win : shown.wins) {
    lines += win_text(rules, win);
    sum += win.win;
  }
  if (spin.awarded != 0) {
    lines += fmt::format("  {} {} {} free {}\n", shown.scatters,
                         shown.scatters == 1 ? "scatter awards" : "scatters award", spin.awarded,
                         spin.awarded == 1 ? "spin" : "spins");
  }
  const std::uint64_t multiplier = free && sum != 0 ? rules.free_spins.multiplier : 1;
  lines += fmt::format("  Win: {}", sum);
  if (multiplier != 1) lines += fmt::format(" x {} = {}", multiplier, sum * multiplier);
  if (spin.win != sum * multiplier) lines += fmt::format(", cut to {} by the cap", spin.win);
  return lines + "\n\n";
}

}  // namespace

std::string text(const slots::game& game, const slots::round_result& round) {
  std::string lines;
  std::uint64_t awarded = 0;
  for (std::size_t index = 0; index < round.spins.size(); ++index) {
    const slots::spin_result& spin = round.spins[index];
    lines += index == 0 ? "Base spin" : fmt::format("Free spin {} of {}", index, awarded);
    lines += fmt::format(", stops {}\n", spaced(spin.stops)) + spin_text(game, spin, index != 0);
    awarded += spin.awarded;
  }
  return lines + fmt::format("Round win: {} for a bet of {}{}\n", round.win, game.rules().bet,
                             round.win == game.rules().max_win ? " (the cap ended the round)" : "");
}

}  // namespace seedlot::rounds
