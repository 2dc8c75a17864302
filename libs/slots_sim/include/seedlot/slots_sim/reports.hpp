// What `seedlot simulate` and `seedlot rtp` show.
#pragma once

#include <optional>

#include <seedlot/report/document.hpp>
#include <seedlot/runner/baseline.hpp>
#include <seedlot/slots/exact_return.hpp>
#include <seedlot/slots_sim/simulate.hpp>

namespace seedlot::slots_sim {

/// It refers to `game` and `run`, which must outlive it. With `analysis`, the page shows the exact
/// return beside the simulated one.
[[nodiscard]] report::document report_of(const slots::game& game, const simulation& run,
                                         const std::optional<runner::comparison>& baseline = {},
                                         const slots::return_analysis* analysis = nullptr);

/// It refers to both arguments, which must outlive it.
[[nodiscard]] report::document report_of(const slots::game& game,
                                         const slots::return_analysis& analysis);

}  // namespace seedlot::slots_sim
