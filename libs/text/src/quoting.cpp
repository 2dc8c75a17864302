#include <seedlot/text/quoting.hpp>

#include <seedlot/text/hex.hpp>

#include "characters.hpp"

namespace seedlot::text {

std::string printable(std::string_view bytes, std::string_view allowed) {
  std::string shown;
  while (!bytes.empty()) {
    const character next = take_character(bytes);
    if (next.is_plain() || allowed.find(next.bytes) != std::string_view::npos) {
      shown += next.bytes;
    } else {
      for (const char& byte : next.bytes) shown += "\\x" + to_hex({&byte, 1});
    }
  }
  return shown;
}

std::string excerpt(std::string_view bytes) {
  std::string_view rest = bytes;
  for (int count = 0; count < 60 && !rest.empty(); ++count) take_character(rest);
  bytes.remove_suffix(rest.size());
  return '\'' + printable(bytes) + (rest.empty() ? "'" : "...'");
}

std::string shell_word(std::string_view word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./=";
  if (!word.empty() && word.find_first_not_of(plain) == word.npos) return std::string{word};
  std::string quoted = "'";
  for (const char& letter : word) quoted += letter == '\'' ? "'\\''" : std::string_view{&letter, 1};
  return quoted + '\'';
}

}  // namespace seedlot::text
