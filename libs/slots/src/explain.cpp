#include <seedlot/slots/explain.hpp>

#include <fmt/format.h>

#include "evaluator.hpp"

namespace seedlot::slots {
namespace {

void check_stops(const std::vector<detail::reel_view>& reels,
                 std::span<const std::uint32_t> stops) {
  if (stops.size() != reels.size()) {
    throw std::invalid_argument(
        fmt::format("{} stops were given for {} reels", stops.size(), reels.size()));
  }
  for (std::size_t reel = 0; reel < reels.size(); ++reel) {
    if (stops[reel] < reels[reel].stops()) continue;
    throw std::invalid_argument(fmt::format("reel {} has stops 0 to {}, and no stop {}", reel + 1,
                                            reels[reel].stops() - 1, stops[reel]));
  }
}

}  // namespace

spin_detail explain(const game& played, std::span<const std::uint32_t> stops, bool free) {
  const rules& definition = played.rules();
  const detail::evaluator& windows = *played.reel_set(free).windows;
  const detail::paytable& pays = windows.pays();
  check_stops(windows.reels(), stops);

  spin_detail spin;
  spin.window.resize(definition.rows);
  for (std::size_t reel = 0; reel < stops.size(); ++reel) {
    const detail::reel_view& view = windows.reels()[reel];
    spin.scatters += view.at(stops[reel]).scatters;
    for (std::size_t row = 0; row < definition.rows; ++row) {
      spin.window[row].push_back(view.symbol_at(stops[reel], row));
    }
  }

  const auto add = [&](win_detail win) {
    win.win = win.pay * win.ways * win.wild_multiplier;
    if (win.win != 0) spin.wins.push_back(win);
  };
  for (std::size_t line = 0; line < definition.lines.size(); ++line) {
    const detail::line_win best = windows.line_at(stops.data(), line);
    add({best.symbol, best.count, pays.pay(best.symbol, best.count), line, 1, best.multiplier});
  }
  for (std::size_t index = 0; index < definition.symbols.size(); ++index) {
    const auto id = static_cast<symbol_id>(index);
    if (definition.pay != pay_kind::ways || !pays.is_paying(id)) continue;
    const detail::ways_win run = windows.ways_at(stops.data(), id);
    add({id, run.length, pays.pay(id, run.length), std::nullopt, run.ways});
  }
  add({pays.scatter(), spin.scatters, pays.scatter_value(spin.scatters).win, std::nullopt});
  return spin;
}

}  // namespace seedlot::slots
