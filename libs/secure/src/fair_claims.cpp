#include <seedlot/secure/fair_claims.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <stdexcept>

#include <fmt/format.h>

#include <seedlot/core/detail/ascii.hpp>
#include <seedlot/secure/fair_games.hpp>
#include <seedlot/text/numbers.hpp>
#include <seedlot/text/quoting.hpp>
#include <seedlot/text/split.hpp>

namespace seedlot::secure::fair {
namespace {

using seedlot::detail::ascii_lower;

/// A result's values, each in the one way that we write it.
using plain_values = std::vector<std::string>;

[[noreturn]] void refuse_claim(std::string_view part, std::string_view expected) {
  throw std::invalid_argument{fmt::format("the expected result cannot be read: {} is not {}",
                                          text::excerpt(part), expected)};
}

plain_values numbers_in(std::string_view result, bool in_any_order) {
  std::vector<double> numbers;
  const std::string lower = ascii_lower(result);
  for (std::string_view value : values_in(lower)) {
    for (const std::string_view times : {"x", "×"}) {
      if (value.ends_with(times)) value.remove_suffix(times.size());
      if (value.starts_with(times)) value.remove_prefix(times.size());
    }
    if (value.empty()) continue;
    const std::optional<double> number = text::read_real(value);
    if (!number || !std::isfinite(*number)) refuse_claim(value, "a number");
    numbers.push_back(*number);
  }
  if (in_any_order) std::sort(numbers.begin(), numbers.end());
  plain_values values;
  for (const double number : numbers) values.push_back(fmt::format("{}", number));
  return values;
}

/// Removes one of the spellings from the front, the longest that fits, and returns its entry.
std::optional<std::uint32_t> take_spelling(std::string_view& rest,
                                           std::span<const std::string_view> entries) {
  std::optional<std::uint32_t> found;
  std::size_t longest = 0;
  for (std::uint32_t entry = 0; entry < entries.size(); ++entry) {
    for (const std::string_view spelling : text::split(entries[entry], " ")) {
      if (spelling.size() <= longest || !rest.starts_with(spelling)) continue;
      found = entry;
      longest = spelling.size();
    }
  }
  rest.remove_prefix(longest);
  return found;
}

/// Removes whatever may part two words, and says whether anything is left.
bool has_more_words(std::string_view& rest) {
  constexpr std::array<std::string_view, 1> fillers{
      "of - _ : | , ; [ ] \" ' \t \r \n \ufe0f \ufe0e"};
  do rest = text::trimmed(rest);
  while (take_spelling(rest, fillers));
  return !rest.empty();
}

plain_values cards_in(std::string_view result) {
  constexpr std::array<std::string_view, 13> ranks{
      "2 two",  "3 three",  "4 four", "5 five",  "6 six",  "7 seven", "8 eight",
      "9 nine", "10 t ten", "j jack", "q queen", "k king", "a ace"};
  constexpr std::array<std::string_view, 4> suits{"d diamond diamonds ♦ ♢", "h heart hearts ♥ ♡",
                                                  "s spade spades ♠ ♤", "c club clubs ♣ ♧"};
  const std::string lower = ascii_lower(result);
  plain_values values;
  for (std::string_view rest = lower; has_more_words(rest);) {
    const std::string_view start = rest;
    auto rank = take_spelling(rest, ranks);
    has_more_words(rest);
    const auto suit = take_spelling(rest, suits);
    if (!rank && has_more_words(rest)) rank = take_spelling(rest, ranks);
    if (!rank || !suit) refuse_claim(start, "a card, such as 10D, Td, A♠ or A-spade");
    values.push_back(card{4 * *rank + *suit}.name());
  }
  return values;
}

plain_values turns_in(std::string_view result) {
  constexpr std::array<std::string_view, 2> turns{"l left 0", "r right 1"};
  const std::string lower = ascii_lower(result);
  plain_values values;
  for (std::string_view rest = lower; has_more_words(rest);) {
    const auto turn = take_spelling(rest, turns);
    if (!turn) refuse_claim(result, "a path of L and R, or a bucket counted from 0");
    values.emplace_back(*turn == 0 ? "L" : "R");
  }
  return values;
}

plain_values read_result(result_kind kind, std::string_view result) {
  if (kind == result_kind::cards) return cards_in(result);
  if (kind == result_kind::plinko_path) return turns_in(result);
  return numbers_in(result, kind == result_kind::number_set);
}

}  // namespace

std::vector<std::string_view> values_in(std::string_view result) {
  return text::split(result, " \t\r\n,;[]\"");
}

std::optional<std::string> first_difference(result_kind kind, std::string_view claimed,
                                            std::string_view computed) {
  const plain_values ours = read_result(kind, computed);
  const std::string_view word = text::trimmed(claimed);
  if (kind == result_kind::plinko_path && word.size() < ours.size()) {
    const auto rights = static_cast<std::uint64_t>(std::count(ours.begin(), ours.end(), "R"));
    const auto bucket = text::read_unsigned(word);
    if (bucket == rights) return std::nullopt;
    if (bucket && *bucket <= ours.size()) {
      return fmt::format("the bucket is {}, counting from 0, not {}", rights, *bucket);
    }
  }
  const plain_values theirs = read_result(kind, claimed);
  if (theirs.size() != ours.size()) {
    throw std::invalid_argument{
        fmt::format("{} values are expected, but the result has {}; a comma separates values, so "
                    "write a number as 2055.90",
                    theirs.size(), ours.size())};
  }
  const auto [our, their] = std::mismatch(ours.begin(), ours.end(), theirs.begin());
  if (our == ours.end()) return std::nullopt;
  return fmt::format("value {} of the {}result is {}, not {}", our - ours.begin() + 1,
                     kind == result_kind::number_set ? "sorted " : "", *our, *their);
}

}  // namespace seedlot::secure::fair
