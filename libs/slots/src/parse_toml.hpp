#pragma once

#include <string>
#include <string_view>

#include <toml++/toml.h>

namespace seedlot::slots::detail {

/// Throws `std::invalid_argument` if the text is not TOML, or is deeper or larger than any game.
[[nodiscard]] toml::table parse_toml(std::string_view text, const std::string& origin);

}  // namespace seedlot::slots::detail
