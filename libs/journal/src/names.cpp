#include "names.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <openssl/asn1.h>

#include <seedlot/journal/limits.hpp>
#include <seedlot/secure/hex.hpp>

namespace seedlot::journal::detail {
namespace {

constexpr std::string_view reserved_prefix = "seedlot:";

}  // namespace

bool is_plain_text(std::string_view bytes, std::string_view allowed) {
  for (std::size_t at = 0; at < bytes.size();) {
    if (bytes[at] >= ' ' && bytes[at] <= '~') {
      ++at;
      continue;
    }
    unsigned long code = 0;
    const int size =
        UTF8_getc(reinterpret_cast<const unsigned char*>(bytes.data() + at),
                  static_cast<int>(std::min<std::size_t>(bytes.size() - at, 4)), &code);
    if (size <= 0 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return false;
    if (code < 0xa0 && allowed.find(bytes[at]) == std::string_view::npos) return false;
    at += static_cast<std::size_t>(size);
  }
  return true;
}

void check_size(std::string_view bytes, std::size_t limit, std::string_view what) {
  if (bytes.size() > limit) {
    throw std::invalid_argument{
        fmt::format("{} has {} bytes, and may have at most {}", what, bytes.size(), limit)};
  }
}

void check_filled(std::string_view bytes, std::size_t limit, std::string_view what) {
  if (bytes.empty()) throw std::invalid_argument{fmt::format("{} must not be empty", what)};
  check_size(bytes, limit, what);
}

void check_name(std::string_view name, std::string_view what) {
  check_filled(name, max_name_size, what);
  if (!is_plain_text(name)) {
    throw std::invalid_argument{fmt::format(
        "{} must be UTF-8 text without control characters, but is {}", what, in_quotes(name))};
  }
}

void check_round_id(std::string_view id) {
  check_name(id, "the round id");
  if (id.starts_with(reserved_prefix)) {
    throw std::invalid_argument{
        fmt::format("the round id '{}' begins with '{}', which is kept for the journal's own ids",
                    id, reserved_prefix)};
  }
}

std::string seed_id(std::string_view commitment) {
  return fmt::format("{}seed:{}", reserved_prefix, secure::to_hex(commitment));
}

std::string definition_id(std::string_view version) {
  return fmt::format("{}game:{}", reserved_prefix, secure::to_hex(version));
}

}  // namespace seedlot::journal::detail
