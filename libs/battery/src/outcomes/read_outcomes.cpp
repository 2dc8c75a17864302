#include <fmt/format.h>
#include <seedlot/battery/outcome_battery.hpp>
#include <seedlot/battery/outcomes.hpp>
#include <seedlot/core/detail/ascii.hpp>
#include <seedlot/text/csv.hpp>

#include <algorithm>
#include <charconv>
#include <optional>
#include <stdexcept>
#include <unordered_map>
#include <utility>

namespace seedlot::battery {
namespace {

constexpr std::size_t most_header_rows = 10;

using seedlot::detail::ascii_lower;

/// Turns the cells of a row into a draw.
class draw_parser {
 public:
  /// A name that is listed twice is one outcome, so its weights are joined.
  draw_parser(std::span<const std::string> names, outcome_rules& rules) {
    if (!names.empty() && names.size() != rules.weights.size()) {
      throw std::invalid_argument("give one name for each weight");
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
      const auto [entry, is_new] =
          numbers_.emplace(names[i], rules.low + static_cast<std::int64_t>(i));
      if (!is_new) rules.weights[entry->second - rules.low] += std::exchange(rules.weights[i], 0);
    }
    for (const auto& [name, number] : numbers_) {
      const auto [entry, is_new] = by_lower_case_.emplace(ascii_lower(name), number);
      if (!is_new) entry->second = std::nullopt;
    }
  }

  /// Reads the row into `draw`, and returns the first cell that is not made of outcomes.
  std::optional<std::string_view> parse(std::span<const std::string_view> cells,
                                        std::vector<std::int64_t>& draw) const {
    draw.clear();
    std::optional<std::string_view> stranger;
    for (const std::string_view cell : cells) {
      const std::size_t before = draw.size();
      if (append(cell, draw) || append_words(cell, draw)) continue;
      draw.resize(before);
      if (!stranger) stranger = cell;
    }
    return stranger;
  }

  [[nodiscard]] std::string_view expected() const {
    return numbers_.empty() ? "a whole number" : "a name in the table of weights";
  }

 private:
  bool append_words(std::string_view cell, std::vector<std::int64_t>& draw) const {
    while (!cell.empty()) {
      const std::size_t end = std::min(cell.find(' '), cell.size());
      if (end > 0 && !append(cell.substr(0, end), draw)) return false;
      cell.remove_prefix(std::min(end + 1, cell.size()));
    }
    return true;
  }

  bool append(std::string_view word, std::vector<std::int64_t>& draw) const {
    const std::optional<std::int64_t> value = numbers_.empty() ? number_in(word) : named(word);
    if (value) draw.push_back(*value);
    return value.has_value();
  }

  /// Data frames write whole numbers as 7.0.
  static std::optional<std::int64_t> number_in(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    if (word.ends_with(".0")) word.remove_suffix(2);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
    return value;
  }

  /// A name that a spreadsheet would run as a formula is saved after an apostrophe.
  [[nodiscard]] std::optional<std::int64_t> named(std::string_view word) const {
    auto entry = numbers_.find(word);
    if (entry == numbers_.end() && word.starts_with('\'')) entry = numbers_.find(word.substr(1));
    if (entry != numbers_.end()) return entry->second;
    const auto alike = by_lower_case_.find(ascii_lower(word));
    return alike == by_lower_case_.end() ? std::nullopt : alike->second;
  }

  std::unordered_map<std::string_view, std::int64_t> numbers_;
  std::unordered_map<std::string, std::optional<std::int64_t>> by_lower_case_;  // empty if in doubt
};

/// Lotteries publish their draws sorted, which would fail every test of position.
void refuse_sorted_draws(const outcome_sample& sample, const std::string& name) {
  const std::size_t selections = sample.rules().selections;
  if (sample.rules().replacement || selections < 2 || sample.draws() < min_draws) return;
  for (auto rest = sample.values(); !rest.empty(); rest = rest.subspan(selections)) {
    if (!std::is_sorted(rest.data(), rest.data() + selections)) return;
  }
  throw std::invalid_argument(fmt::format(
      "every draw in {} is in ascending order; give the selections in the order they were drawn",
      name));
}

}  // namespace

outcome_table read_outcomes(std::istream& input, const std::string& name, outcome_rules rules,
                            std::span<const std::string> names) {
  const draw_parser parser{names, rules};
  text::csv_reader table{input, name};
  std::optional<outcome_sample> sample;
  std::uint64_t first_row = 1;
  std::vector<std::int64_t> draw;
  for (std::size_t row = 1; table.next(); ++row) {
    if (const auto stranger = parser.parse(table.cells(), draw)) {
      if (!sample && draw.empty() && row <= most_header_rows) continue;
      throw std::invalid_argument(
          fmt::format("{}: \"{:.40}\" is not {}; a row holds the selections of one draw only",
                      table.where(), *stranger, parser.expected()));
    }
    if (!sample) {
      if (rules.selections == 0) rules.selections = draw.size();
      sample.emplace(rules);
      first_row = table.line();
    }
    try {
      sample->add(draw);
    } catch (const std::invalid_argument& fault) {
      throw std::invalid_argument(fmt::format("{}: {}", table.where(), fault.what()));
    }
  }
  if (!sample) {
    throw std::invalid_argument(
        fmt::format("{} holds no draws: no cell is {}", name, parser.expected()));
  }
  refuse_sorted_draws(*sample, name);
  return {std::move(*sample), first_row};
}

}  // namespace seedlot::battery
