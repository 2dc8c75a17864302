// Journals and baselines hold hashes of this text, so it is written here byte by byte and does not
// depend on how a TOML library lays out its output.
#include <algorithm>

#include <fmt/format.h>

#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots/quote.hpp>

namespace seedlot::slots {
namespace {

using toml_items = std::vector<std::string>;

std::string enclosed(char open, const toml_items& items, char close) {
  std::string text{open};
  for (const std::string& item : items) (text += text.size() == 1 ? "" : ",") += item;
  return text + close;
}

std::string toml_list(const toml_items& items) { return enclosed('[', items, ']'); }
std::string toml_table(const toml_items& items) { return enclosed('{', items, '}'); }

template <class Number>
std::string toml_numbers(const std::vector<Number>& numbers) {
  toml_items items;
  for (const Number number : numbers) items.push_back(std::to_string(number));
  return toml_list(items);
}

std::string toml_counts(const count_table& table) {
  toml_items items;
  for (const auto& entry : table) items.push_back(fmt::format("{}={}", entry.first, entry.second));
  return toml_table(items);
}

bool all_ones(const std::vector<std::uint64_t>& numbers) {
  return std::all_of(numbers.begin(), numbers.end(), [](std::uint64_t n) { return n == 1; });
}

toml_items reel_keys(const rules& game, const std::vector<reel>& reels) {
  toml_items strips;
  toml_items weights;
  bool weighted = false;
  for (const reel& strip : reels) {
    toml_items names;
    for (const symbol_id id : strip.stops) names.push_back(quote(game.symbols[id].name));
    strips.push_back(toml_list(names));
    std::vector<std::uint64_t> spelt_out = strip.weights;
    spelt_out.resize(strip.stops.size(), 1);
    weights.push_back(toml_numbers(spelt_out));
    weighted = weighted || !all_ones(spelt_out);
  }
  toml_items keys{"reels=" + toml_list(strips)};
  if (weighted) keys.push_back("weights=" + toml_list(weights));
  return keys;
}

void add_symbol_keys(const rules& game, toml_items& keys) {
  std::map<std::string, const symbol*> by_name;
  for (const symbol& item : game.symbols) by_name[item.name] = &item;
  toml_items pays;
  toml_items blanks;
  for (const auto& entry : by_name) {
    const symbol& item = *entry.second;
    if (item.role == role::blank) blanks.push_back(quote(item.name));
    if (item.role == role::scatter || item.pays.empty()) continue;
    pays.push_back(quote(item.name) + "=" + toml_counts(item.pays));
  }
  keys.push_back("pays=" + toml_table(pays));
  if (!blanks.empty()) keys.push_back("blanks=" + toml_list(blanks));
  if (const auto wild = game.find(role::wild)) {
    toml_items items{"symbol=" + quote(game.symbols[*wild].name)};
    if (game.wild_multiplier != 1)
      items.push_back(fmt::format("multiplier={}", game.wild_multiplier));
    if (!all_ones(game.wild_reel_multipliers)) {
      items.push_back("reel_multipliers=" + toml_numbers(game.wild_reel_multipliers));
    }
    keys.push_back("wild=" + toml_table(items));
  }
  if (const auto scatter = game.find(role::scatter)) {
    const symbol& item = game.symbols[*scatter];
    keys.push_back("scatter=" +
                   toml_table({"symbol=" + quote(item.name), "pays=" + toml_counts(item.pays)}));
  }
}

}  // namespace

std::string canonical_text(const game& written) {
  const rules& game = written.rules();
  toml_items keys{fmt::format("format={}", game_format), "name=" + quote(game.name),
                  fmt::format("rows={}", game.rows), fmt::format("bet={}", game.bet),
                  "pay=" + quote(game.pay == pay_kind::lines ? "lines" : "ways")};
  if (game.max_win) keys.push_back(fmt::format("max_win={}", *game.max_win));
  if (game.pay == pay_kind::lines) {
    toml_items lines;
    for (const auto& line : game.lines) lines.push_back(toml_numbers(line));
    keys.push_back("lines=" + toml_list(lines));
  }
  add_symbol_keys(game, keys);
  const toml_items base_reels = reel_keys(game, game.reels);
  keys.insert(keys.end(), base_reels.begin(), base_reels.end());
  if (const free_spin_rules& free = game.free_spins; !free.awards.empty()) {
    toml_items items{"awards=" + toml_counts(free.awards),
                     fmt::format("multiplier={}", free.multiplier),
                     fmt::format("retrigger={}", free.retrigger)};
    const toml_items free_reels = reel_keys(game, game.reels_of(true));
    if (free_reels != base_reels) items.insert(items.end(), free_reels.begin(), free_reels.end());
    keys.push_back("free_spins=" + toml_table(items));
  }
  std::string text;
  for (const std::string& key : keys) (text += key) += '\n';
  return text;
}

}  // namespace seedlot::slots
