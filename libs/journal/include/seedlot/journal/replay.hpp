// Plays a recorded round again and compares.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/journal/entry.hpp>
#include <seedlot/journal/game.hpp>
#include <seedlot/journal/reader.hpp>
#include <seedlot/journal/round.hpp>
#include <seedlot/secure/scheme.hpp>

namespace seedlot::journal {

/// The code at hand for replaying.
struct rulebook {
  /// Any number of games, and of versions of each.
  std::vector<game> games{};
  /// Optional. Makes a game from a stored definition, or nothing if the evaluator is not its own.
  std::function<std::optional<game>(const game_definition&)> load{};
  /// Schemes other than the keyed, logged and provably fair ones that are built in.
  std::vector<const secure::scheme*> schemes{};
};

enum class replay_verdict {
  same,                ///< every step gave the recorded outcome, win and number of draws
  voided,              ///< the round is void; any steps before the void were the same
  sealed,              ///< the round is open, or its server seed is still active
  unknown_game,        ///< no game of that name is at hand
  other_game_version,  ///< the game is at hand, but not the version that dealt the round
  unknown_scheme,      ///< the scheme of its stream is not at hand
  other_outcome,       ///< the right version played it differently
  edited,              ///< an entry does not match its hash
};

/// The enumerator's name, but "void" for `voided`.
[[nodiscard]] std::string_view name_of(replay_verdict verdict) noexcept;

struct replay_report {
  replay_verdict verdict = replay_verdict::same;
  /// For any other verdict than `same`, a sentence that says why.
  std::string explanation{};
};

/// Runs the game on this thread and does not touch the store. A failure of the system, such as a
/// cipher that OpenSSL lacks, is no verdict and throws std::system_error.
[[nodiscard]] replay_report replay(const round_record& round, const rulebook& book);

/// The round's newest entry that is not a correction.
[[nodiscard]] const entry& last_step(const round_record& round);

/// The correction that holds for a round with these entries, if it has any.
[[nodiscard]] std::optional<correction> newest_correction(std::span<const entry> round);

/// Where a round stands after one of its entries.
[[nodiscard]] round_status status_after(const entry& step) noexcept;

}  // namespace seedlot::journal
