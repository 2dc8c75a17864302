// The statements that are put together from the list of fields.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "database.hpp"

namespace seedlot::journal::detail {

/// How many values a query for several ids or owners takes.
inline constexpr std::size_t keys_per_query = 32;

/// The queries of `store`'s members of the same names.
struct queries {
  /// For a writer, the queries by id give the hash before each entry, after its fields.
  queries(const sql_dialect& dialect, access mode);

  /// Empty if the dialect has none. It gives the first five columns of `standing`.
  std::string lock_head;
  /// Takes a sequence number.
  std::string standing;
  std::string stamp;
  std::string entries_of;
  std::string entries_of_all;
  std::string first_of;
  std::string last_of;
  std::string first_duplicate;
  std::string open_rounds_in_chain;
  std::string open_rounds_with_secrets;
  std::string count_of_open_rounds_agrees;
  /// Takes a commitment, its player, and the time to look from.
  std::string open_round_under;
  /// Takes the first and last sequence number, and the most rows.
  std::string scan_chain;
  /// Takes the time and sequence number to go on after, the end of the period, and the most rows.
  std::string scan_times;
  /// The same, with a player before the most rows.
  std::string scan_times_of_player;
  // These take one owner or `keys_per_query`, and then the kind. They end with the owner, seal,
  // secret, client seed and next nonce.
  std::string secret_of;
  std::string secrets_of;
  // Here the latest entry that moved the seed on, and the hash before that, come first.
  std::string checked_seed_of;
  std::string checked_seeds_of;
  /// With the newest entry in the chain's order, and not by time.
  std::string checked_seed_in_order;
};

/// Takes the values for one query off the front of `keys`, repeating the last to fill it.
[[nodiscard]] std::vector<sql_value> take_keys(std::span<const std::string_view>& keys);

/// Inserts so many entries.
[[nodiscard]] std::string insert_of(const sql_dialect& dialect, std::size_t rows);

}  // namespace seedlot::journal::detail
