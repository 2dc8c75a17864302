#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace seedlot::text {

/// The text without the spaces at its ends.
[[nodiscard]] inline std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

/// Removes the first word from `rest` and returns it. It is empty if only spaces were left.
inline std::string_view take_word(std::string_view& rest) {
  while (rest.starts_with(' ')) rest.remove_prefix(1);
  std::size_t size = 0;
  while (size < rest.size() && rest[size] != ' ') ++size;
  return std::exchange(rest, rest.substr(size)).substr(0, size);
}

/// The pieces between any of the separators. None is empty.
[[nodiscard]] inline std::vector<std::string_view> split(std::string_view text,
                                                         std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; (start = text.find_first_not_of(separators, start)) != text.npos;) {
    pieces.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    start += pieces.back().size();
  }
  return pieces;
}

}  // namespace seedlot::text
