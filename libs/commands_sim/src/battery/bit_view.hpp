#pragma once

#include <seedlot/battery/bit_battery.hpp>

#include "report_view.hpp"

namespace seedlot::commands {

/// A row a test or, with `every_variant`, a row a statistic.
[[nodiscard]] report_view bit_view(const battery::bit_reader& input,
                                   const battery::bit_report& report, bool nist_reference,
                                   bool every_variant);

}  // namespace seedlot::commands
