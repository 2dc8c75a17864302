#include <array>
#include <charconv>

#include <fmt/format.h>

#include <seedlot/rounds.hpp>
#include <seedlot/slots/explain.hpp>
#include <seedlot/slots/quote.hpp>

namespace seedlot::rounds {
namespace {

void append_number(std::string& out, std::uint64_t value) {
  std::array<char, 20> digits;
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  out.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

template <class Items, class Append>
void append_list(std::string& out, const Items& items, Append append_item) {
  out += '[';
  for (const auto& item : items) {
    if (&item != items.data()) out += ',';
    append_item(item);
  }
  out += ']';
}

void append_details(std::string& out, const slots::game& game, const slots::spin_result& spin,
                    bool free) {
  const slots::rules& rules = game.rules();
  const slots::spin_detail shown = slots::explain(game, spin.stops, free);
  const auto name = [&](slots::symbol_id id) { return slots::quote(rules.symbols[id].name); };
  out += fmt::format(R"(,"free":{},"multiplier":{},"awarded":{},"window":)", free,
                     free ? rules.free_spins.multiplier : 1, spin.awarded);
  append_list(out, shown.window, [&](const std::vector<slots::symbol_id>& row) {
    append_list(out, row, [&](slots::symbol_id id) { out += name(id); });
  });
  out += R"(,"wins":)";
  append_list(out, shown.wins, [&](const slots::win_detail& win) {
    out +=
        fmt::format(R"({{"symbol":{},"count":{},"pay":{})", name(win.symbol), win.count, win.pay);
    if (win.line) {
      out += fmt::format(R"(,"line":{},"wild_multiplier":{})", *win.line + 1, win.wild_multiplier);
    } else if (rules.symbols[win.symbol].role != slots::role::scatter) {
      out += fmt::format(R"(,"ways":{})", win.ways);
    }
    out += fmt::format(R"(,"win":{}}})", win.win);
  });
}

}  // namespace

void append_json_fields(std::string& out, const slots::game& game, const slots::round_result& round,
                        detail_level level) {
  append_number(out += R"("win":)", round.win);
  append_list(out += R"(,"spins":)", round.spins, [&](const slots::spin_result& spin) {
    append_list(out += R"({"stops":)", spin.stops,
                [&](std::uint32_t stop) { append_number(out, stop); });
    append_number(out += R"(,"win":)", spin.win);
    if (level == detail_level::full) append_details(out, game, spin, &spin != round.spins.data());
    out += '}';
  });
}

}  // namespace seedlot::rounds
