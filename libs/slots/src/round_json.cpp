#include <seedlot/slots/explain.hpp>
#include <seedlot/slots/show_round.hpp>

namespace seedlot::slots {
namespace {

void write_spin_details(text::json_writer& json, const game& played, const spin_result& spin,
                        bool free) {
  const std::vector<symbol>& symbols = played.rules().symbols;
  const spin_detail shown = explain(played, spin.stops, free);
  json.member("free", free)
      .member("multiplier", free ? played.rules().free_spins.multiplier : 1)
      .member("awarded", spin.awarded);
  json.key("window").array(shown.window, [&](const std::vector<symbol_id>& row) {
    json.array(row, [&](symbol_id id) { json.value(symbols[id].name); });
  });
  json.key("wins").objects(shown.wins, [&](const win_detail& win) {
    json.member("symbol", symbols[win.symbol].name)
        .member("count", win.count)
        .member("pay", win.pay);
    if (win.line) {
      json.member("line", *win.line + 1).member("wild_multiplier", win.wild_multiplier);
    } else if (symbols[win.symbol].role != role::scatter) {
      json.member("ways", win.ways);
    }
    json.member("win", win.win);
  });
}

}  // namespace

void write_round(text::json_writer& json, const game& played, const round_result& round,
                 detail_level level) {
  json.member("win", round.win).key("spins").objects(round.spins, [&](const spin_result& spin) {
    json.member("stops", spin.stops).member("win", spin.win);
    if (level == detail_level::full) {
      write_spin_details(json, played, spin, &spin != round.spins.data());
    }
  });
}

}  // namespace seedlot::slots
