#pragma once

#include <string>
#include <string_view>

namespace seedlot::slots {

/// A name as a string of both TOML and JSON. Its bytes are part of every game's hash.
[[nodiscard]] std::string quote(std::string_view text);

}  // namespace seedlot::slots
