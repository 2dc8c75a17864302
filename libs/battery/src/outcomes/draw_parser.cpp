#include "outcomes/draw_parser.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include <seedlot/core/detail/ascii.hpp>
#include <seedlot/text/quoting.hpp>
#include <seedlot/text/split.hpp>

namespace seedlot::battery::detail {

using seedlot::detail::ascii_lower;

draw_parser::draw_parser(std::span<const std::string> names, outcome_rules& rules) {
  if (!names.empty() && names.size() != rules.weights.size()) {
    throw std::invalid_argument("give one name for each weight");
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto [entry, is_new] =
        by_name_.emplace(names[i], rules.low + static_cast<std::int64_t>(i));
    if (!is_new) rules.weights[entry->second - rules.low] += std::exchange(rules.weights[i], 0);
  }
  for (const auto& [name, number] : by_name_) {
    const auto [entry, is_new] = by_lower_case_.emplace(ascii_lower(name), number);
    if (!is_new) entry->second = std::nullopt;
  }
}

bool draw_parser::resembles_outcomes(std::string_view cell) const {
  const auto is_outcome = [this](std::string_view word) {
    return by_name_.empty() ? text::is_number(word) : named(word).has_value();
  };
  const std::vector<std::string_view> words = text::split(cell, " ");
  const auto outcomes = std::count_if(words.begin(), words.end(), is_outcome);
  // "1 Jan 2001" is a date, but one mistake does not hide a longer list.
  return is_outcome(cell) || (!words.empty() && 4 * outcomes >= 3 * std::ssize(words));
}

void draw_parser::append(std::string_view cell, std::vector<std::int64_t>& draw) {
  if (const auto whole_cell = by_name_.empty() ? digits_in(cell) : named(cell)) {
    return draw.push_back(*whole_cell);
  }
  for (std::string_view rest = cell, word; !(word = text::take_word(rest)).empty();) {
    std::optional<std::int64_t> value = by_name_.empty() ? digits_in(word) : named(word);
    if (!value && by_name_.empty()) value = number_in(word);
    if (!value) {
      throw std::invalid_argument(fmt::format("\"{:.40}\" is not {}", cell, expected()));
    }
    draw.push_back(*value);
  }
}

inline std::optional<std::int64_t> draw_parser::digits_in(std::string_view word) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  if (value == 0 && word != first_zero_) note_zero(word);
  return value;
}

std::optional<std::int64_t> draw_parser::number_in(std::string_view word) {
  // Data frames write whole numbers as 7.0.
  if (word.ends_with(".0")) {
    if (const auto value = digits_in(word.substr(0, word.size() - 2))) return value;
  }
  numbers_.learn(word);
  const std::optional<text::cell_number> number = numbers_.read(word);
  if (!number || !number->is_integer() || *number->whole > INT64_MAX) return std::nullopt;
  const auto value = static_cast<std::int64_t>(*number->whole);
  return number->value < 0 ? -value : value;
}

// A file may pad every number with zeros, but 0 and 00 together are two pockets of a wheel.
void draw_parser::note_zero(std::string_view word) {
  if (first_zero_.empty()) first_zero_ = word;
  if (word == first_zero_) return;
  throw std::invalid_argument(
      fmt::format("both {} and {} occur, and may be different outcomes; write one of them as a "
                  "number of its own, or list the outcomes by name with --weights",
                  text::excerpt(first_zero_), text::excerpt(word)));
}

// A name that a spreadsheet would run as a formula is saved after an apostrophe.
std::optional<std::int64_t> draw_parser::named(std::string_view word) const {
  auto entry = by_name_.find(word);
  if (entry == by_name_.end() && word.starts_with('\'')) entry = by_name_.find(word.substr(1));
  if (entry != by_name_.end()) return entry->second;
  const auto alike = by_lower_case_.find(ascii_lower(text::trimmed(word)));
  return alike == by_lower_case_.end() ? std::nullopt : alike->second;
}

}  // namespace seedlot::battery::detail
