// One link of the chain. docs/journal-format.md gives the hashed bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <seedlot/secure/sha256.hpp>

namespace seedlot::journal {

/// The stored format that this library reads and writes.
inline constexpr std::int64_t format_version = 1;

enum class entry_kind {
  round,         ///< a round dealt and settled in one step
  opening,       ///< the first step of a round that awaits a decision
  decision,      ///< a decision after which the round is still open
  settlement,    ///< the decision that ends a round
  voided,        ///< a step at which the game threw
  cancellation,  ///< an open round voided by the operator
  correction,    ///< what a finished round should have paid, and why
  commitment,    ///< a new server seed's hash
  client_seed,   ///< a player's choice of client seed
  reveal,        ///< a retired server seed
  definition,    ///< a game's rules
  unknown,       ///< read from a damaged journal
};

/// The stored name: the enumerator's, but "void" for `voided`.
[[nodiscard]] std::string_view name_of(entry_kind kind) noexcept;

/// Fields that an entry's kind has no use for are zero or empty. No field is ever a live secret.
struct entry {
  std::int64_t sequence = 0;
  std::int64_t time = 0;
  entry_kind kind = entry_kind::unknown;
  /// A round's id. Entries about seeds and games have ids that begin with "seedlot:".
  std::string id{};
  /// Counts the entries of one id from 0.
  std::int64_t step = 0;
  /// What this step added to the round's stake.
  std::int64_t stake = 0;
  /// What the round has won so far.
  std::int64_t win = 0;
  std::string game{};
  /// The 32 bytes of the game's version digest.
  std::string version{};
  /// The name of the stream's scheme or, in a definition, of the evaluator.
  std::string scheme{};
  /// The SHA-256 of a secret held back: an open round's material, or a server seed.
  std::string seal{};
  std::int64_t nonce = 0;
  /// Words taken since the start of the round.
  std::int64_t draws = 0;

  // The payload, which the chain covers through its digest.
  std::string player{};
  /// A finished round's key or logged draws, or a revealed server seed.
  std::string material{};
  std::string client_seed{};
  /// The round's input, a decision, or the text of a definition.
  std::string input{};
  std::string outcome{};
  std::string reason{};

  secure::digest payload_digest{};
  secure::digest hash{};

  friend bool operator==(const entry&, const entry&) = default;
};

/// The hash that a journal's first entry follows.
[[nodiscard]] secure::digest first_hash(std::string_view journal_id);
/// What `payload_digest` must be.
[[nodiscard]] secure::digest payload_digest_of(const entry& record);
/// What `hash` must be, given the hash of the entry before.
[[nodiscard]] secure::digest hash_of(const entry& record, const secure::digest& previous);

}  // namespace seedlot::journal
