// What the journal reads and writes, once for both databases.
#pragma once

#include <sys/types.h>

#include <optional>
#include <utility>
#include <vector>

#include <seedlot/journal/entry.hpp>
#include <seedlot/journal/reader.hpp>
#include <seedlot/journal/receipt.hpp>

#include "database.hpp"
#include "queries.hpp"

namespace seedlot::journal::detail {

enum class secret_kind {
  round,  ///< owned by an open round's id; a provably fair round's `value` is empty
  seed,   ///< owned by a player
};

struct secret {
  /// As in the chain: the SHA-256 of `value`, or a provably fair round's commitment.
  std::string seal{};
  std::string value{};
  std::string client_seed{};
  std::int64_t next_nonce = 0;
  /// A seed's client seed and next nonce are read from the chain. This says that its row has
  /// others, or that the entry does not match its hash.
  bool altered = false;
};

/// The head, and the highest sequence number at the same moment. They agree in a sound journal.
struct extent {
  receipt head{};
  std::int64_t highest = 0;
};

/// What a writer checks before each transaction.
struct standing {
  receipt head{};
  /// Whether the entry that the head names is there, with the head's hash.
  bool head_is_entry = false;
  /// Whether the receipt that was asked about is.
  bool holds_receipt = false;
  /// Whether the guards have been left alone since the whole chain was last checked.
  bool guarded = false;
};

/// A writer's store checks each entry that it reads by id against its hash, and gives one that does
/// not match the kind `unknown`.
class store {
 public:
  /// Returns false to end the scan. It may use the store.
  using scanner = std::function<bool(entry&)>;

  store(std::string_view address, access mode, std::chrono::milliseconds patience);
  store(const store&) = delete;
  store& operator=(const store&) = delete;
  ~store();

  /// Throws std::logic_error in a forked child, which must leave the connection alone.
  void require_own_process() const;

  [[nodiscard]] const std::string& name() const noexcept { return sql_->name(); }
  [[nodiscard]] bool remote() const noexcept { return sql_->dialect().remote; }

  /// For what only one of the databases has, and for the schema.
  [[nodiscard]] database& sql() noexcept { return *sql_; }

  /// Starts a transaction that holds the head's lock.
  void begin();
  /// Needs the guards' columns.
  standing standing_with(const receipt& seen);
  /// Notes that the chain is sound under the guards as they are now.
  void mark_checked(std::int64_t open_rounds);
  void insert(std::span<const entry* const> records);
  void set_head(const receipt& head, std::int64_t more_open_rounds);
  void commit() { sql_->commit(); }
  void rollback() noexcept { sql_->rollback(); }

  extent measure();
  std::optional<secure::digest> hash_at(std::int64_t sequence);
  std::vector<entry> entries_of(std::string_view id);
  /// Of distinct ids, in few queries. Those of one id are in the order of their steps.
  std::vector<entry> entries_of_all(std::span<const std::string_view> ids);
  std::optional<entry> first_of(std::string_view id);
  std::optional<entry> last_of(std::string_view id);
  /// The earliest entry whose id and step an earlier one has too, which the index should prevent.
  std::optional<entry> first_duplicate();
  /// Their first entries. It reads the whole journal only if a round may have lost its secret.
  std::vector<entry> open_rounds();

  // Both read a page at a time, so that no long transaction holds writers or the log back.
  void scan_chain(std::int64_t last, const scanner& visit);
  void scan_times(const selection& wanted, const scanner& visit);

  /// In few queries, with their owners. A seed counts only while the chain has it as its player's.
  std::vector<std::pair<std::string, secret>> find_secrets(
      secret_kind kind, std::span<const std::string_view> owners);
  /// False for an auditor without that right, and in a copy from which the table was dropped.
  bool shows_owners_of_secrets();
  /// Reads no secret.
  std::vector<std::string> owners_of(secret_kind kind);
  void put_secret(secret_kind kind, std::string_view owner, const secret& row);
  /// Stores only the client seed and next nonce.
  void advance_seed(std::string_view player, const secret& row);
  void erase_secret(secret_kind kind, std::string_view owner);
  /// The id of an open round that was dealt from the server seed with this commitment.
  std::optional<std::string> open_round_under(std::string_view commitment);

 private:
  /// Reads an entry off the front of `row`, and checks it if the hash before it follows.
  void read_entry(entry& record, sql_row row) const;
  std::optional<secret> secret_in(sql_row row) const;
  std::vector<entry> select(const std::string& sql, std::span<const sql_value> values);
  /// Overwrites the front of `page`, whose strings keep their room, and returns that part.
  std::span<entry> read_page(const std::string& sql, std::span<const sql_value> values,
                             std::vector<entry>& page);

  pid_t process_;
  std::unique_ptr<database> sql_;
  queries queries_;
  /// The hash before the first entry.
  secure::digest origin_;
  std::string insert_one_;
  std::string insert_many_;
  std::vector<sql_value> values_;
};

}  // namespace seedlot::journal::detail
