// Bytes that may or may not be UTF-8, one character at a time.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include <utf8.h>

namespace seedlot::text {

constexpr bool is_printable_ascii(char letter) {
  return static_cast<unsigned char>(letter - ' ') <= '~' - ' ';
}

struct character {
  std::string_view bytes;
  /// Empty for a byte that is not UTF-8.
  std::optional<char32_t> code;

  /// Neither malformed nor a control character.
  [[nodiscard]] bool is_plain() const { return is_printable_ascii(bytes[0]) || code >= U'\xa0'; }
};

/// Removes the first character from `rest`, which is not empty.
inline character take_character(std::string_view& rest) {
  const char* const start = rest.data();
  const char* end = start + 1;
  std::optional<char32_t> code;
  if (static_cast<unsigned char>(*start) < 0x80) {
    code = *start;
  } else if (utf8::find_invalid(start, start + std::min<std::size_t>(rest.size(), 4)) != start) {
    end = start;
    code = utf8::unchecked::next(end);
  }
  rest.remove_prefix(static_cast<std::size_t>(end - start));
  return {{start, end}, code};
}

}  // namespace seedlot::text
