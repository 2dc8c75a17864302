#pragma once

#include <list>
#include <map>
#include <string>
#include <unordered_set>
#include <vector>

#include <seedlot/journal/game.hpp>

#include "read_ahead.hpp"
#include "store/store.hpp"
#include "task.hpp"

namespace seedlot::journal::detail {

/// The game versions whose definitions are known to be stored.
using version_set = std::unordered_set<std::string>;

/// One group's work under the head's lock. It is rolled back unless `commit` returns.
class transaction {
 public:
  /// `seen` is a receipt to look for, which `began_with` tells of.
  transaction(store& records, const receipt& seen, version_set& defined, bool careful);
  transaction(const transaction&) = delete;
  transaction(transaction&&) = delete;
  transaction& operator=(const transaction&) = delete;
  transaction& operator=(transaction&&) = delete;
  ~transaction();

  /// A first attempt takes every new round's id to be unused, and leaves it to the unique index to
  /// object. A careful one looks each id up.
  [[nodiscard]] bool careful() const noexcept { return careful_; }
  [[nodiscard]] const standing& began_with() const noexcept { return began_with_; }
  [[nodiscard]] const receipt& head() const noexcept { return head_; }

  /// Before any task is applied, fetches what these are going to read.
  void read_ahead_for(std::span<const std::shared_ptr<task>> group);

  // All reads see what the transaction has written, and throw `conflict` for an edited entry.
  std::vector<entry> entries_of(const std::string& id);
  std::optional<entry> last_of(std::string_view id);
  std::optional<std::string> open_round_under(std::string_view commitment) {
    return records().open_round_under(commitment);
  }
  std::optional<secret> find_secret(secret_kind kind, const std::string& owner);
  void put_secret(secret_kind kind, const std::string& owner, const secret& row);
  /// The same for a seed of which only the client seed or next nonce has changed.
  void advance_seed(const std::string& player, const secret& row);
  void erase_secret(secret_kind kind, const std::string& owner);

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
  /// The store, once the entries appended so far have been inserted.
  store& records();
  void require_unedited(const entry& record) const;

  store* records_;
  version_set* defined_;
  bool careful_;
  bool committed_ = false;
  standing began_with_;
  receipt head_;
  std::int64_t rounds_opened_ = 0;
  std::vector<const entry*> unwritten_;
  std::list<entry> kept_;
  read_ahead ahead_;
  version_set newly_defined_;
  std::map<std::string, std::int64_t> proposed_nonces_;
};

}  // namespace seedlot::journal::detail
