#include <seedlot/text/hex.hpp>

#include <stdexcept>

namespace seedlot::text {

std::string to_hex(std::string_view bytes) {
  std::string text(2 * bytes.size(), '0');
  write_hex(bytes, text.data());
  return text;
}

std::string from_hex(std::string_view text, std::string_view what) {
  const auto digit_at = [&](std::size_t position) {
    const int value = hex_value(text[position]);
    if (value < 0) {
      throw std::invalid_argument{std::string{what} + " must be hex digits (0-9, a-f); character " +
                                  std::to_string(position + 1) + " is not one"};
    }
    return value;
  };
  std::string bytes(text.size() / 2, '\0');
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const int high = digit_at(2 * i);
    bytes[i] = static_cast<char>(16 * high + digit_at(2 * i + 1));
  }
  if (text.size() % 2 != 0) {
    throw std::invalid_argument{std::string{what} + " must have two hex digits a byte, but has " +
                                std::to_string(text.size()) + " characters"};
  }
  return bytes;
}

}  // namespace seedlot::text
