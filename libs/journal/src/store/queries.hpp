// The statements that are put together from the list of fields.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "database.hpp"

namespace seedlot::journal::detail {

/// How many values a query for several ids or owners takes.
inline constexpr std::size_t keys_per_query = 32;

/// The entries that set a server seed's client seed or next nonce, or retire it.
inline constexpr std::string_view moves_a_seed_on =
    "scheme = 'hmac-sha256/1' AND (step = 0 OR kind = 'client_seed' OR kind = 'reveal')";

/// The queries of `store`'s members of the same names.
struct queries {
  /// For a writer, the queries by id give the hash before each entry, after its fields.
  queries(const sql_dialect& dialect, access mode);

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
  /// Takes a commitment.
  std::string open_round_under;
  /// Takes the first and last sequence number, and the most rows.
  std::string scan_chain;
  /// Takes the time and sequence number to go on after, the end of the period, and the most rows.
  std::string scan_times;
  /// The same, with a player before the most rows.
  std::string scan_times_of_player;
  // These take one owner or `keys_per_query`, and end with the owner, seal, secret, client seed and
  // next nonce. For a seed, the newest entry that moved it on and the hash before that come first.
  std::string round_secret;
  std::string round_secrets;
  std::string seed_secret;
  std::string seed_secrets;
};

/// Takes the values for one query off the front of `keys`, repeating the last to fill it.
[[nodiscard]] std::vector<sql_value> take_keys(std::span<const std::string_view>& keys);

/// Inserts so many entries.
[[nodiscard]] std::string insert_of(const sql_dialect& dialect, std::size_t rows);

}  // namespace seedlot::journal::detail
