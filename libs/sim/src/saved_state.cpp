#include <seedlot/sim/saved_state.hpp>

#include <algorithm>
#include <charconv>

#include <seedlot/sim/hash.hpp>

namespace seedlot::sim::detail {
namespace {

constexpr std::string_view state_magic = "seedlot:";
constexpr std::string_view state_version = "1:";

void append_hex(std::string& text, std::uint64_t word, int digits) {
  while (digits-- > 0) text += "0123456789abcdef"[word >> 4 * digits & 15];
}

bool remove_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view first_field(std::string_view text) {
  return text.substr(0, std::min<std::size_t>(text.find(':'), 24));
}

}  // namespace

std::string state_text(std::string_view name, std::span<const std::uint64_t> state) {
  std::string text{state_magic};
  text.append(state_version).append(name) += ':';
  for (const std::uint64_t word : state) {
    append_hex(text, word, 16);
    text += ':';
  }
  append_hex(text, splitmix64_mix(fnv1a64(text)), 8);
  return text;
}

std::string read_state(std::string_view text, std::string_view name,
                       std::span<std::uint64_t> state) {
  constexpr std::string_view white_space = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
  text = text.substr(0, text.find_last_not_of(white_space) + 1);

  std::string_view rest = text;
  if (!remove_prefix(rest, state_magic)) return "saved state: the text must start with 'seedlot:'";
  if (!remove_prefix(rest, state_version)) {
    return "saved state: its version is '" + std::string(first_field(rest)) +
           "', and this release reads version 1";
  }
  if (first_field(rest) != name) {
    return "saved state: it is of the engine '" + std::string(first_field(rest)) + "', not of '" +
           std::string(name) + "'";
  }
  rest.remove_prefix(name.size());
  for (std::uint64_t& word : state) {
    remove_prefix(rest, ":");
    const std::string_view digits = first_field(rest);
    std::from_chars(digits.data(), digits.data() + digits.size(), word, 16);
    rest.remove_prefix(digits.size());
  }
  // Whatever was not read above makes this differ.
  if (state_text(name, state) != text) return "saved state: the text is cut short or was changed";
  return {};
}

}  // namespace seedlot::sim::detail
