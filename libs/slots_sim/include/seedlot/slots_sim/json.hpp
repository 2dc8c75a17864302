// Results as JSON. Seeds, ids and totals are strings; an undefined ratio is null.
#pragma once

#include <optional>
#include <string>

#include <seedlot/runner/baseline.hpp>
#include <seedlot/slots/exact_return.hpp>
#include <seedlot/slots_sim/simulate.hpp>
#include <seedlot/text/json.hpp>

namespace seedlot::slots_sim {

/// What `seedlot simulate --json` prints. It holds no time, so equal runs give equal bytes.
[[nodiscard]] std::string to_json(const slots::game& game, const simulation& run,
                                  const std::optional<runner::comparison>& baseline = {});

/// What `seedlot rtp --json` prints.
[[nodiscard]] std::string to_json(const slots::game& game, const slots::return_analysis& analysis);

/// The same members, for an object that the caller has begun.
void write_members(text::json_writer& json, const slots::game& game, const simulation& run,
                   const std::optional<runner::comparison>& baseline);
void write_members(text::json_writer& json, const slots::game& game,
                   const slots::return_analysis& analysis);

}  // namespace seedlot::slots_sim
