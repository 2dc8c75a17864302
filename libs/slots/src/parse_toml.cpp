// toml++ limits the nesting of brackets. But it recurses once more for each dot in a key, and takes
// about a hundred bytes for each value, so both are counted before it sees the text.
#include "parse_toml.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include <seedlot/slots/rules.hpp>

namespace seedlot::slots::detail {
namespace {

constexpr std::size_t most_dots = 2000;
// Reels and weights, for the base game and the free spins, and room for the rest.
constexpr std::size_t most_values = (4 * max_reels + 1) * max_stops;

// The place after the string that opens at `start`. One of three quotes spans lines, and may end in
// up to five.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char mark = text[start];
  const auto marks_at = [&](std::size_t place) {
    const std::string_view few = text.substr(place, 5);
    return std::min(few.find_first_not_of(mark), few.size());
  };
  const bool spans_lines = marks_at(start) >= 3;
  for (std::size_t place = start + (spans_lines ? 3 : 1); place < text.size(); ++place) {
    if (text[place] == '\\' && mark == '"') {
      ++place;
    } else if (spans_lines) {
      if (marks_at(place) >= 3) return place + marks_at(place);
    } else if (text[place] == mark || text[place] == '\n') {
      return place + 1;
    }
  }
  return text.size();
}

void check_extent(std::string_view text, const std::string& origin) {
  std::size_t dots = 0;
  std::size_t values = 0;
  for (std::size_t place = 0; place < text.size();) {
    const char letter = text[place];
    if (letter == '"' || letter == '\'') {
      place = end_of_string(text, place);
    } else {
      place = letter == '#' ? text.find('\n', place) : place + 1;
    }
    if (letter == '.' && ++dots > most_dots) {
      throw std::invalid_argument(fmt::format(
          "{}: more than {} dots stand outside quotes; numbers are whole, and keys nest three deep",
          origin, most_dots));
    }
    if ((letter == ',' || letter == '=' || letter == '[') && ++values > most_values) {
      throw std::invalid_argument(
          fmt::format("{}: more than {} values; a game has at most {} reels of {} stops", origin,
                      most_values, max_reels, max_stops));
    }
  }
}

}  // namespace

toml::table parse_toml(std::string_view text, const std::string& origin) {
  check_extent(text, origin);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw std::invalid_argument(fmt::format("{}, line {}: not valid TOML: {}", origin,
                                            error.source().begin.line, error.description()));
  }
}

}  // namespace seedlot::slots::detail
