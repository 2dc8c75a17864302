// Checks a whole journal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <seedlot/journal/reader.hpp>
#include <seedlot/journal/receipt.hpp>
#include <seedlot/journal/replay.hpp>
#include <seedlot/secure/sha256.hpp>

namespace seedlot::journal {

/// Evidence from outside the journal. Without it, whoever can write to the store can cut the tail
/// or rewrite the chain unnoticed.
struct verify_options {
  /// A hash that the chain must pass through.
  std::optional<secure::digest> head{};
  /// The same, and it tells a cut tail from a rewritten chain and from another journal.
  std::optional<receipt> must_hold{};
  /// Count it as a fault if anything was not checked.
  bool strict = false;
};

enum class fault_kind {
  edited,          ///< an entry, or the stored head, does not match its hash
  missing,         ///< a sequence number has no entry
  reordered,       ///< an entry is stored under another's sequence number
  head_not_held,   ///< the chain does not pass through the given head or receipt
  other_outcome,   ///< a round replays differently
  broken_rule,     ///< a round dealt twice, a nonce out of turn, a seed unlike its commitment
  missing_secret,  ///< an open round or an active server seed has no row in seedlot_secrets
  not_checked,     ///< only if `strict`
};

/// The enumerator's name.
[[nodiscard]] std::string_view name_of(fault_kind kind) noexcept;

struct fault {
  fault_kind kind = fault_kind::edited;
  std::int64_t sequence = 0;
  /// The id in that entry, where there is one.
  std::string id{};
  std::string explanation{};
};

/// The figures describe the journal up to the fault, if there is one.
struct verify_report {
  std::optional<journal::fault> fault{};
  receipt head{};
  /// The sum of the next four.
  std::int64_t rounds = 0;
  std::int64_t replayed = 0;
  std::int64_t voided = 0;
  /// Open, or dealt from a server seed that is still active.
  std::int64_t sealed = 0;
  /// Covered by the chain, but their game version or scheme was not at hand.
  std::int64_t chain_only = 0;
  std::int64_t corrections = 0;
  /// A sentence that says what could not be checked, or empty.
  std::string not_checked{};
};

/// Checks the chain up to the present head, replays every round that `book` can, and reports the
/// first fault. Memory grows with game versions, open rounds and active server seeds alone.
[[nodiscard]] verify_report verify(reader& journal, const rulebook& book = {},
                                   const verify_options& options = {});

}  // namespace seedlot::journal
