// The figures of a simulation or of an exact return, worded once for the terminal and the report.
#pragma once

#include <string>

#include <seedlot/slots/exact_return.hpp>
#include <seedlot/slots_sim/simulate.hpp>

#include "text_table.hpp"

namespace seedlot::commands {

[[nodiscard]] fact_list run_settings(const slots_sim::simulation& run);

/// These need at least one round.
[[nodiscard]] std::string rtp_estimate(const runner::statistics& wins);
[[nodiscard]] fact_list run_facts(const slots::rules& rules, const slots_sim::simulation& run);
[[nodiscard]] figure_table run_symbols(const slots::rules& rules, const slots_sim::simulation& run);
[[nodiscard]] figure_table win_histogram(const runner::statistics& wins);
[[nodiscard]] figure_table largest_wins(const runner::statistics& wins);

/// A bin's wins in bets, such as "2 to <5".
[[nodiscard]] std::string bin_label(const runner::histogram_bin& bin, std::uint64_t bet);

[[nodiscard]] fact_list exact_facts(const slots::return_split& split, const char* label);
[[nodiscard]] figure_table exact_symbols(const slots::rules& rules,
                                         const slots::return_split& split);

}  // namespace seedlot::commands
