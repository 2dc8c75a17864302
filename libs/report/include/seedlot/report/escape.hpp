#pragma once

#include <string>
#include <string_view>

namespace seedlot::report {

/// `text` in a form that stays text inside an element or a quoted attribute.
[[nodiscard]] std::string escape(std::string_view text);

}  // namespace seedlot::report
