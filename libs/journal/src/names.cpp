#include "names.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include <seedlot/journal/limits.hpp>
#include <seedlot/text/hex.hpp>
#include <seedlot/text/utf8.hpp>

namespace seedlot::journal::detail {
namespace {

constexpr std::string_view reserved_prefix = "seedlot:";

}  // namespace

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
  if (!text::is_plain(name)) {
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
  return fmt::format("{}seed:{}", reserved_prefix, text::to_hex(commitment));
}

std::string definition_id(std::string_view version) {
  return fmt::format("{}game:{}", reserved_prefix, text::to_hex(version));
}

}  // namespace seedlot::journal::detail
