#include "queries.hpp"

#include <fmt/format.h>

#include "fields.hpp"

namespace seedlot::journal::detail {
namespace {

/// "($first, ...)".
std::string parameter_list(std::size_t first, std::size_t count) {
  std::string list;
  for (std::size_t place = first; place < first + count; ++place) {
    list.append(list.empty() ? "($" : ", $").append(std::to_string(place));
  }
  return list + ")";
}

}  // namespace

queries::queries() {
  const std::string select = "SELECT " + field_names(", ") + " FROM seedlot_entries WHERE ";
  const std::string keys = parameter_list(1, keys_per_query);
  const std::string later = select + "time >= $1 AND (time > $1 OR sequence > $2) AND time < $3";

  entries_of = select + "id = $1 ORDER BY step";
  entries_of_all = select + "id IN " + keys + " ORDER BY id, step";
  first_of = select + "id = $1 AND step = 0";
  last_of = select + "id = $1 ORDER BY step DESC LIMIT 1";
  first_duplicate =
      select +
      "sequence = (SELECT min(later) FROM (SELECT max(sequence) AS later FROM seedlot_entries "
      "GROUP BY id, step HAVING count(*) > 1) AS duplicates)";
  open_rounds = select +
                "step = 0 AND id IN (SELECT owner FROM seedlot_secrets "
                "WHERE seedlot_secrets.kind = 'round') ORDER BY sequence";
  scan_chain = select + "sequence >= $1 AND sequence <= $2 ORDER BY sequence LIMIT $3";
  scan_times = later + " ORDER BY time, sequence LIMIT $4";
  scan_times_of_player =
      later + " AND player = $4 AND player <> '' ORDER BY time, sequence LIMIT $5";
  find_secrets = fmt::format(
      "SELECT seal, secret, client_seed, next_nonce, owner FROM seedlot_secrets "
      "WHERE owner IN {} AND kind = ${}",
      keys, keys_per_query + 1);
}

std::string insert_of(const sql_dialect& dialect, std::size_t rows) {
  std::string sql =
      fmt::format("{} INTO seedlot_entries ({}) VALUES ", dialect.insert, field_names(", "));
  for (std::size_t row = 0; row < rows; ++row) {
    sql.append(row == 0 ? "" : ", ").append(parameter_list(row * field_count + 1, field_count));
  }
  return sql;
}

}  // namespace seedlot::journal::detail
