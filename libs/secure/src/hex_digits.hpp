#pragma once

#include <string_view>

namespace seedlot::secure::detail {

inline constexpr std::string_view hex_digits = "0123456789abcdef";

/// Writes two digits for each byte to `out`, leaving no copy elsewhere.
inline void write_hex(std::string_view bytes, char* out) noexcept {
  for (const char byte : bytes) {
    const auto value = static_cast<unsigned char>(byte);
    *out++ = hex_digits[value / 16U];
    *out++ = hex_digits[value % 16U];
  }
}

}  // namespace seedlot::secure::detail
