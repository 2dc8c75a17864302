#pragma once

#include <list>
#include <map>
#include <string>
#include <unordered_set>
#include <vector>

#include <seedlot/journal/game.hpp>

#include "store/store.hpp"

namespace seedlot::journal::detail {

/// The game versions whose definitions are known to be stored.
using version_set = std::unordered_set<std::string>;

/// One group's work under the head's lock. It is rolled back unless `commit` returns.
class transaction {
 public:
  transaction(store& records, version_set& defined, bool careful);
  transaction(const transaction&) = delete;
  transaction(transaction&&) = delete;
  transaction& operator=(const transaction&) = delete;
  transaction& operator=(transaction&&) = delete;
  ~transaction();

  /// A first attempt takes every new round's id to be unused, and leaves it to the unique index to
  /// object. A careful one looks each id up.
  [[nodiscard]] bool careful() const noexcept { return careful_; }
  [[nodiscard]] const receipt& head() const noexcept { return head_; }

  /// The store, holding everything appended so far.
  store& records();
  /// The store, for its secrets alone, which leaves appended entries to be inserted together.
  store& secrets() noexcept { return *records_; }

  /// Gives `record` its sequence number, time and hash. It must have its payload digest, and must
  /// outlive the transaction.
  void append(entry& record);
  /// The same for an entry that the transaction completes and keeps.
  const entry& append_new(entry record);

  /// Appends the definition of the game of `round`, unless it is stored. Throws `conflict` if
  /// another is stored under that version.
  void define(const entry& round, const game_definition& definition);

  /// How many nonces beyond the player's next one this transaction has already proposed. Bets
  /// that arrive together thereby get consecutive nonces, and can commit together.
  std::int64_t propose_nonce(const std::string& player) { return proposed_nonces_[player]++; }

  void commit();

 private:
  store* records_;
  version_set* defined_;
  bool careful_;
  bool committed_ = false;
  receipt head_;
  std::int64_t first_sequence_ = 0;
  std::vector<const entry*> unwritten_;
  std::list<entry> kept_;
  version_set newly_defined_;
  std::map<std::string, std::int64_t> proposed_nonces_;
};

}  // namespace seedlot::journal::detail
