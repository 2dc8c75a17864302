#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include <seedlot/journal/replay.hpp>

namespace seedlot::journal::detail {

/// Replays any number of rounds, and loads each stored definition once.
class replayer {
 public:
  explicit replayer(const rulebook& book) : book_{&book} {}

  /// Makes the game of a definition available, if the rulebook can load it. Returns what is wrong
  /// if it is the rulebook's to load but is not what its version says.
  std::optional<std::string> learn(const entry& definition);

  /// `steps` holds no corrections. `server_seed` is null unless one has been revealed.
  [[nodiscard]] replay_report replay(std::span<const entry> steps,
                                     const std::string* server_seed) const;

 private:
  [[nodiscard]] const game* game_of(const entry& step) const;
  [[nodiscard]] replay_report lacking_game(const entry& step) const;

  const rulebook* book_;
  std::unordered_map<std::string, game> learnt_;
};

}  // namespace seedlot::journal::detail
