#include <seedlot/journal/receipt.hpp>

#include <charconv>
#include <stdexcept>

#include <seedlot/secure/hex.hpp>

namespace seedlot::journal {

std::string receipt::text() const {
  return journal + ':' + std::to_string(sequence) + ':' + hash.hex();
}

receipt receipt::parse(std::string_view text) {
  constexpr std::size_t id_digits = 32;
  const std::size_t last_colon = text.rfind(':');
  if (text.find(':') == id_digits && last_colon > id_digits) {
    receipt parsed;
    const char* end = text.data() + last_colon;
    const auto number = std::from_chars(text.data() + id_digits + 1, end, parsed.sequence);
    if (number.ec == std::errc{} && number.ptr == end && parsed.sequence >= 0) {
      parsed.journal =
          secure::to_hex(secure::from_hex(text.substr(0, id_digits), "the receipt's journal id"));
      parsed.hash = secure::digest::from_hex(text.substr(last_colon + 1), "the receipt's hash");
      return parsed;
    }
  }
  throw std::invalid_argument{
      "a receipt is JOURNAL:SEQUENCE:HASH, with 32 hex digits, a number and 64 hex digits"};
}

}  // namespace seedlot::journal
