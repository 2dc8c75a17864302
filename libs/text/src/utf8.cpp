#include <seedlot/text/utf8.hpp>

#include "characters.hpp"

namespace seedlot::text {

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

bool is_plain(std::string_view bytes, std::string_view allowed) {
  for (;;) {
    bytes = {std::find_if_not(bytes.begin(), bytes.end(), is_printable_ascii), bytes.end()};
    if (bytes.empty()) return true;
    const character next = take_character(bytes);
    if (!next.is_plain() && allowed.find(next.bytes) == std::string_view::npos) return false;
  }
}

}  // namespace seedlot::text
