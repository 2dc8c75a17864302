// The reel game under the dealer.
#pragma once

#include <optional>

#include <seedlot/journal/game.hpp>
#include <seedlot/journal/reader.hpp>
#include <seedlot/journal/replay.hpp>
#include <seedlot/slots/game.hpp>
#include <seedlot/slots/play.hpp>

namespace seedlot::slots_live {

/// The game as the dealer takes it. Its version is the SHA-256 of `slots::canonical_text`, which
/// the journal stores once. A bet's stake must be the game's `bet`; its input is the caller's own.
/// The outcome is JSON: {"win":30,"spins":[{"stops":[4,17,2],"win":30}]}.
[[nodiscard]] journal::game live_game(const slots::game& reels);

/// The array of spins in such an outcome, as JSON. It is empty for a void round or any other game.
[[nodiscard]] std::string_view spins_in(std::string_view outcome) noexcept;

/// Replays any slot round from the rules that the journal holds.
[[nodiscard]] journal::rulebook rulebook();

struct replayed_round {
  journal::replay_report report;
  /// The rules as stored, and the spins as played again. Set only if the verdict is `same`.
  std::optional<slots::game> reels;
  slots::round_result spins;
};

/// Replays a round from the journal alone.
[[nodiscard]] replayed_round replay(const journal::round_record& round);

}  // namespace seedlot::slots_live
