// The statements that are put together from the list of fields.
#pragma once

#include <cstddef>
#include <string>

#include "database.hpp"

namespace seedlot::journal::detail {

/// How many values a query for several ids or owners takes.
inline constexpr std::size_t keys_per_query = 32;

/// The queries of `store`'s members of the same names.
struct queries {
  queries();

  std::string entries_of;
  std::string entries_of_all;
  std::string first_of;
  std::string last_of;
  std::string first_duplicate;
  std::string open_rounds;
  /// Takes the first and last sequence number, and the most rows.
  std::string scan_chain;
  /// Takes the time and sequence number to go on after, the end of the period, and the most rows.
  std::string scan_times;
  /// The same, with a player before the most rows.
  std::string scan_times_of_player;
  /// Takes the owners and then their kind.
  std::string find_secrets;
};

/// Inserts so many entries.
[[nodiscard]] std::string insert_of(const sql_dialect& dialect, std::size_t rows);

}  // namespace seedlot::journal::detail
