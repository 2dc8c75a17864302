#pragma once

#include <string_view>

namespace seedlot::text {

[[nodiscard]] bool is_utf8(std::string_view bytes);

/// True for UTF-8 without control characters, apart from the ASCII ones in `allowed`.
[[nodiscard]] bool is_plain(std::string_view bytes, std::string_view allowed = {});

}  // namespace seedlot::text
