#include <algorithm>

#include <fmt/format.h>

#include <seedlot/slots/explain.hpp>
#include <seedlot/slots/show_round.hpp>
#include <seedlot/text/quoting.hpp>

namespace seedlot::slots {
namespace {

template <class Numbers>
std::string with_spaces(const Numbers& numbers) {
  std::string joined;
  for (const auto number : numbers) (joined += joined.empty() ? "" : " ") += std::to_string(number);
  return joined;
}

std::string window_text(const rules& rules, const spin_detail& shown) {
  std::size_t width = 0;
  for (const symbol& item : rules.symbols) width = std::max(width, item.name.size());
  std::string lines;
  for (const auto& row : shown.window) {
    lines += "  |";
    for (const symbol_id id : row) {
      lines += fmt::format(" {:{}} |", text::printable(rules.symbols[id].name), width);
    }
    lines += '\n';
  }
  return lines;
}

std::string win_text(const rules& rules, const win_detail& win) {
  const symbol& won = rules.symbols[win.symbol];
  std::string line = win.line                    ? fmt::format("  Line {} (rows {})", *win.line + 1,
                                                               with_spaces(rules.lines[*win.line]))
                     : won.role == role::scatter ? "  Scatter"
                                                 : "  Ways";
  line += fmt::format(": {} {} pay {}", win.count, text::printable(won.name), win.pay);
  if (win.ways != 1) line += fmt::format(" x {} ways", win.ways);
  if (win.wild_multiplier != 1) line += fmt::format(" x {} for the wild", win.wild_multiplier);
  if (win.win != win.pay) line += fmt::format(" = {}", win.win);
  return line + '\n';
}

std::string spin_text(const game& game, const spin_result& spin, bool free) {
  const rules& rules = game.rules();
  const spin_detail shown = explain(game, spin.stops, free);
  std::string lines = window_text(rules, shown);
  credits sum = 0;
  for (const win_detail& win : shown.wins) {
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

std::string round_text(const game& game, const round_result& round) {
  std::string lines;
  std::uint64_t awarded = 0;
  for (std::size_t index = 0; index < round.spins.size(); ++index) {
    const spin_result& spin = round.spins[index];
    lines += index == 0 ? "Base spin" : fmt::format("Free spin {} of {}", index, awarded);
    lines +=
        fmt::format(", stops {}\n", with_spaces(spin.stops)) + spin_text(game, spin, index != 0);
    awarded += spin.awarded;
  }
  return lines + fmt::format("Round win: {} for a bet of {}{}\n", round.win, game.rules().bet,
                             round.win == game.rules().max_win ? " (the cap ended the round)" : "");
}

}  // namespace seedlot::slots
