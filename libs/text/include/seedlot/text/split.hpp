#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace seedlot::text {

/// The text without the spaces at its ends.
[[nodiscard]] inline std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

/// Removes the first piece from `rest` and returns it. It is empty if only separators were left.
inline std::string_view take_piece(std::string_view& rest, std::string_view separators) {
  const auto parts = [&](char c) {
    return std::count(separators.begin(), separators.end(), c) != 0;
  };
  const auto start = std::find_if_not(rest.begin(), rest.end(), parts);
  const auto end = std::find_if(start, rest.end(), parts);
  rest = {end, rest.end()};
  return {start, end};
}

/// The pieces between any of the separators. None is empty.
[[nodiscard]] inline std::vector<std::string_view> split(std::string_view text,
                                                         std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::string_view piece; !(piece = take_piece(text, separators)).empty();) {
    pieces.push_back(piece);
  }
  return pieces;
}

}  // namespace seedlot::text
