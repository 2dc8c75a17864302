#include "queries.hpp"

#include <algorithm>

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

queries::queries(const sql_dialect& dialect, access mode) {
  const std::string fields = "SELECT e." + field_names(", e.");
  const std::string linked_fields =
      fields + ", (SELECT hash FROM seedlot_entries WHERE sequence = e.sequence - 1)";
  const std::string select = fields + " FROM seedlot_entries e WHERE ";
  const std::string by_id =
      mode == access::read ? select : linked_fields + " FROM seedlot_entries e WHERE ";
  const std::string keys = parameter_list(1, keys_per_query);

  standing = fmt::format(
      "SELECT id, sequence, hash, (SELECT hash FROM seedlot_entries WHERE sequence = h.sequence), "
      "CASE WHEN sequence <> $1 THEN (SELECT hash FROM seedlot_entries WHERE sequence = $1) END, "
      "checked, {} FROM seedlot_head h",
      dialect.stamp);
  stamp = fmt::format("SELECT {}", dialect.stamp);

  entries_of = by_id + "id = $1 ORDER BY step";
  entries_of_all = by_id + "id IN " + keys + " ORDER BY id, step";
  first_of = by_id + "id = $1 AND step = 0";
  last_of = by_id + "id = $1 ORDER BY step DESC LIMIT 1";
  first_duplicate =
      select +
      "sequence = (SELECT min(later) FROM (SELECT max(sequence) AS later FROM seedlot_entries "
      "GROUP BY id, step HAVING count(*) > 1) AS duplicates)";

  const std::string open =
      "step = 0 AND kind = 'opening' AND (SELECT kind FROM seedlot_entries WHERE id = e.id "
      "ORDER BY step DESC LIMIT 1) IN ('opening', 'decision')";
  const std::string with_secret =
      " AND id IN (SELECT owner FROM seedlot_secrets WHERE kind = 'round')";
  open_rounds_in_chain = select + open + " ORDER BY sequence";
  open_rounds_with_secrets = select + open + with_secret + " ORDER BY sequence";
  count_of_open_rounds_agrees =
      "SELECT 1 FROM seedlot_head WHERE open_rounds = (SELECT count(*) FROM seedlot_entries e "
      "WHERE " +
      open + with_secret + ")";
  open_round_under =
      fmt::format("SELECT id FROM seedlot_entries e WHERE seal = $1 AND {} AND {} LIMIT 1",
                  moves_a_seed_on, open);

  const std::string later = select + "time >= $1 AND (time > $1 OR sequence > $2) AND time < $3";
  scan_chain = select + "sequence >= $1 AND sequence <= $2 ORDER BY sequence LIMIT $3";
  scan_times = later + " ORDER BY time, sequence LIMIT $4";
  scan_times_of_player =
      later + " AND player = $4 AND player <> '' ORDER BY time, sequence LIMIT $5";

  const std::string secret =
      "owner, s.seal, secret, s.client_seed, next_nonce FROM seedlot_secrets s";
  const std::string of_rounds = "SELECT " + secret + " WHERE kind = 'round' AND owner ";
  const std::string of_seeds = fmt::format(
      "{}, {} LEFT JOIN seedlot_entries e ON e.sequence = (SELECT sequence FROM seedlot_entries "
      "WHERE seal = s.seal AND {} ORDER BY sequence DESC LIMIT 1) WHERE s.kind = 'seed' AND owner ",
      linked_fields, secret, moves_a_seed_on);
  round_secret = of_rounds + "= $1";
  round_secrets = of_rounds + "IN " + keys;
  seed_secret = of_seeds + "= $1";
  seed_secrets = of_seeds + "IN " + keys;
}

std::vector<sql_value> take_keys(std::span<const std::string_view>& keys) {
  const std::size_t count = std::min(keys.size(), keys_per_query);
  std::vector<sql_value> values(keys_per_query, sql_text(keys[count - 1]));
  std::transform(keys.begin(), keys.begin() + count, values.begin(), sql_text);
  keys = keys.subspan(count);
  return values;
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
