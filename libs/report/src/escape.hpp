#pragma once

#include <array>
#include <string>
#include <string_view>

#include <seedlot/text/quoting.hpp>

namespace seedlot::report {

/// `words` in a form that stays text inside an element or a quoted attribute.
[[nodiscard]] inline std::string escape(std::string_view words) {
  constexpr std::string_view markup = "&<>\"'";
  constexpr std::array<std::string_view, 5> entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  std::string safe;
  for (const char& letter : text::printable(words, "\n")) {
    const std::size_t kind = markup.find(letter);
    safe += kind == markup.npos ? std::string_view{&letter, 1} : entities.at(kind);
  }
  return safe;
}

}  // namespace seedlot::report
