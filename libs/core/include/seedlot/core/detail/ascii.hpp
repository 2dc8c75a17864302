#pragma once

#include <string>
#include <string_view>

namespace seedlot::detail {

/// The text with A to Z in lower case, whatever the locale.
[[nodiscard]] inline std::string ascii_lower(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

}  // namespace seedlot::detail
