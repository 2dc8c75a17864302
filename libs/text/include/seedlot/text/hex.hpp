#pragma once

#include <string>
#include <string_view>

namespace seedlot::text {

inline constexpr std::string_view hex_digits = "0123456789abcdef";

/// Writes two lowercase digits for each byte to `out`, leaving no copy elsewhere.
inline void write_hex(std::string_view bytes, char* out) noexcept {
  for (const char byte : bytes) {
    const auto value = static_cast<unsigned char>(byte);
    *out++ = hex_digits[value / 16U];
    *out++ = hex_digits[value % 16U];
  }
}

/// The value of a digit in either letter case, or -1 for any other character.
[[nodiscard]] constexpr int hex_value(char digit) noexcept {
  if (digit >= '0' && digit <= '9') return digit - '0';
  if (digit >= 'a' && digit <= 'f') return digit - 'a' + 10;
  return digit >= 'A' && digit <= 'F' ? digit - 'A' + 10 : -1;
}

/// Two lowercase digits for each byte.
[[nodiscard]] std::string to_hex(std::string_view bytes);

/// The bytes that `text` spells, in either letter case. Throws std::invalid_argument for an odd
/// length or another character. The message calls the text `what` and never quotes it.
[[nodiscard]] std::string from_hex(std::string_view text, std::string_view what = "the text");

}  // namespace seedlot::text
