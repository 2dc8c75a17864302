#pragma once

#include <string>
#include <string_view>

namespace seedlot::secure {

/// Two lowercase digits for each byte.
[[nodiscard]] std::string to_hex(std::string_view bytes);

/// The bytes that `text` spells, in either letter case. Throws std::invalid_argument for an odd
/// length or another character. The message calls the text `what` and never quotes it.
[[nodiscard]] std::string from_hex(std::string_view text, std::string_view what = "the text");

}  // namespace seedlot::secure
