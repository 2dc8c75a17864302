#pragma once

#include <string>

#include <seedlot/runner/baseline.hpp>
#include <seedlot/slots/game.hpp>
#include <seedlot/slots_sim/simulate.hpp>

namespace seedlot::slots_sim {

/// The SHA-256 of `slots::canonical_text`, in hex. A journal knows the game by the same hash.
[[nodiscard]] std::string game_hash(const slots::game& game);

/// Its details are a short hash of each key of the game file and the wins by part and by symbol,
/// so that a comparison names the rule that changed and the wins that it moved.
[[nodiscard]] runner::baseline make_baseline(const slots::game& game, const simulation& run);

}  // namespace seedlot::slots_sim
