#pragma once

#include <string>

#include <seedlot/slots_sim/simulate.hpp>

namespace seedlot::commands {

[[nodiscard]] std::string simulation_text(const slots::game& game,
                                          const slots_sim::simulation& run);

/// One self-contained HTML page. The run has at least one round.
[[nodiscard]] std::string simulation_page(const slots::game& game,
                                          const slots_sim::simulation& run);

}  // namespace seedlot::commands
