#include <seedlot/slots/quote.hpp>

#include <fmt/format.h>

namespace seedlot::slots {

std::string quote(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < 0x20 || byte == 0x7f || letter == '"' || letter == '\\') {
      quoted += fmt::format("\\u{:04x}", unsigned{byte});
    } else {
      quoted += letter;
    }
  }
  return quoted + '"';
}

}  // namespace seedlot::slots
