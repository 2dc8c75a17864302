// What the dealer needs to know of a game.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <seedlot/secure/round_stream.hpp>
#include <seedlot/secure/sha256.hpp>

namespace seedlot::journal {

/// Everything that the player has put into a round so far.
struct moves {
  std::int64_t stake = 0;
  std::string_view input{};
  std::span<const std::string> decisions{};
};

/// Where a round stands after those moves.
struct position {
  /// Any bytes, but only what the player may see: never the unturned cards of an open round.
  std::string outcome{};
  /// 0 or more.
  std::int64_t win = 0;
  /// True while the round awaits a decision.
  bool open = false;
};

/// Rules as data. The journal stores them once, so that it can replay rounds by itself.
struct game_definition {
  /// The name and version of the code that reads `text`.
  std::string evaluator{};
  std::string text{};
};

struct game {
  std::string name{};
  /// Must change whenever the same draws and moves could give another position.
  secure::digest version{};

  /// Plays the round from its start, on a stream that is at its first draw. It must depend on its
  /// arguments alone and have no other effect: the dealer calls it again for each decision, and
  /// drops what it returns when the journal already holds that step. If it throws, the round is
  /// void.
  std::function<position(secure::round_stream&, const moves&)> play{};

  /// Optional. Throws to refuse the newest move, which then leaves no record. It sees no draws, so
  /// a refusal tells the player nothing. `shown` is the outcome that the move answers, empty at
  /// the start of a round. Refuse illegal moves here, or players can void rounds that go badly.
  std::function<void(const moves&, std::string_view shown)> check{};

  std::shared_ptr<const game_definition> definition{};
};

}  // namespace seedlot::journal
