// What goes into the dealer and what comes out.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <seedlot/journal/receipt.hpp>
#include <seedlot/secure/sha256.hpp>

namespace seedlot::journal {

/// A version 7 UUID. Those of one process sort in the order in which they were made, which keeps
/// the journal's index of ids quick.
[[nodiscard]] std::string new_round_id();

struct bet {
  /// The round's id: UTF-8 without control characters, not beginning with "seedlot:".
  std::string id{};
  /// An opaque reference, under the same rules for characters. It may be empty.
  std::string player{};
  std::int64_t stake = 0;
  std::string input{};
  /// Deal from the player's server seed, client seed and next nonce, not from the dealer's scheme.
  bool provably_fair = false;
};

struct decision {
  /// The round's id.
  std::string id{};
  /// One more than the step of the result that it answers, so 1 for the first decision.
  std::int64_t step = 0;
  std::string choice{};
  /// What it adds to the round's stake, as when doubling down.
  std::int64_t stake = 0;
};

struct correction {
  /// The round's id.
  std::string id{};
  /// Counts the round's corrections from 1, so that one sent twice is recorded once.
  std::int64_t number = 1;
  std::string reason{};
  /// What the round should have won and shown.
  std::int64_t win = 0;
  std::string outcome{};
};

/// With the revealed server seed, these let a player recompute a provably fair round.
struct fair_terms {
  secure::digest commitment{};
  std::string client_seed{};
  std::int64_t nonce = 0;

  friend bool operator==(const fair_terms&, const fair_terms&) = default;
};

enum class round_status { open, settled, voided };

/// "open", "settled" or "void".
[[nodiscard]] std::string_view name_of(round_status status) noexcept;

/// One step of a round, durably recorded.
struct result {
  std::string id{};
  std::int64_t step = 0;
  round_status status = round_status::settled;
  std::string outcome{};
  std::int64_t win = 0;
  /// Why the round was voided or corrected.
  std::string reason{};
  std::optional<fair_terms> fair{};
  /// True if an earlier request recorded this step.
  bool repeated = false;
  journal::receipt receipt{};
  /// The round's newest correction. Its win and outcome hold in place of those that were dealt.
  std::optional<journal::correction> correction{};
};

/// A player's active server seed, as far as it may be shown.
struct seed_state {
  secure::digest commitment{};
  /// Empty until the player has chosen one.
  std::string client_seed{};
  std::int64_t next_nonce = 0;
  /// Of the newest entry about this seed.
  journal::receipt receipt{};
};

struct rotation {
  /// The retired server seed, whose SHA-256 is the old commitment.
  std::string revealed_seed{};
  seed_state next{};
};

}  // namespace seedlot::journal
