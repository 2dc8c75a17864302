// Users' text in forms that stay text on a terminal and in a shell.
#pragma once

#include <string>
#include <string_view>

namespace seedlot::text {

/// The text with each byte of a control character, and each byte that is not UTF-8, written as
/// \xNN. The ASCII control characters in `allowed` are kept.
[[nodiscard]] std::string printable(std::string_view bytes, std::string_view allowed = {});

/// For a message: printable, between apostrophes, and cut short after 60 characters.
[[nodiscard]] std::string excerpt(std::string_view bytes);

/// One word for a POSIX shell, in quotes if it needs them.
[[nodiscard]] std::string shell_word(std::string_view word);

}  // namespace seedlot::text
