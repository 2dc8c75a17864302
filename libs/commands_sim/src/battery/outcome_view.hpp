#pragma once

#include <seedlot/battery/outcome_battery.hpp>

#include "report_view.hpp"

namespace seedlot::commands {

/// `names` has one entry for each weight, or none.
[[nodiscard]] report_view outcome_view(const std::string& input,
                                       const battery::outcome_table& draws,
                                       std::span<const std::string> names,
                                       const battery::outcome_report& report);

}  // namespace seedlot::commands
