#include "schema.hpp"

#include <array>
#include <map>
#include <mutex>
#include <vector>

#include <fmt/format.h>

#include <seedlot/secure/entropy.hpp>
#include <seedlot/secure/hex.hpp>

#include "fields.hpp"

namespace seedlot::journal::detail {
namespace {

std::vector<std::string> schema_in(const sql_dialect& dialect) {
  std::string columns;
  const entry blank;
  for_each_field(blank, [&](const char* name, field_type type, const auto& /*member*/) {
    const char* bytes = type == field_type::text ? dialect.text : dialect.blob;
    columns += fmt::format("{} {} NOT NULL, ", name,
                           type == field_type::integer ? dialect.integer : bytes);
  });
  return {
      fmt::format("CREATE TABLE seedlot_head (format {0} NOT NULL, id {1} NOT NULL, "
                  "sequence {0} NOT NULL, hash {2} NOT NULL){3}",
                  dialect.integer, dialect.text, dialect.blob, dialect.table_options),
      fmt::format("CREATE TABLE seedlot_entries ({}PRIMARY KEY (sequence)){}", columns,
                  dialect.table_options),
      "CREATE UNIQUE INDEX seedlot_entries_by_id ON seedlot_entries (id, step)",
      "CREATE INDEX seedlot_entries_by_time ON seedlot_entries (time)",
      "CREATE INDEX seedlot_entries_by_player ON seedlot_entries (player, time) WHERE player <> ''",
      fmt::format("CREATE TABLE seedlot_secrets (kind {1} NOT NULL, owner {1} NOT NULL, "
                  "seal {2} NOT NULL, secret {2} NOT NULL, client_seed {2} NOT NULL, "
                  "next_nonce {0} NOT NULL, PRIMARY KEY (kind, owner)){3}",
                  dialect.integer, dialect.text, dialect.blob, dialect.table_options),
      "CREATE INDEX seedlot_secrets_by_seal ON seedlot_secrets (seal)"};
}

/// The same texts at lasting addresses, as `database` needs them.
const std::vector<std::string>& lasting_schema_in(const sql_dialect& dialect) {
  static std::mutex mutex;
  static std::map<const sql_dialect*, std::vector<std::string>> schemas;
  const std::lock_guard lock{mutex};
  return schemas.try_emplace(&dialect, schema_in(dialect)).first->second;
}

bool has_journal(database& sql) {
  bool found = false;
  sql.query(sql.dialect().count_heads, {}, [&](sql_row row) { found = row[0].integer != 0; });
  if (!found) return false;
  sql.query("SELECT format FROM seedlot_head", {}, [&](sql_row row) {
    if (row[0].integer == format_version) return;
    throw std::invalid_argument{fmt::format(
        "the journal {} has format {}, and this seedlot reads format {}; it has been left "
        "untouched for a newer seedlot",
        sql.name(), row[0].integer, format_version)};
  });
  return true;
}

void create_journal(database& sql) {
  std::array<char, 16> random{};
  secure::os_entropy(std::as_writable_bytes(std::span{random}));
  const std::string id = secure::to_hex({random.data(), random.size()});
  const secure::digest hash = first_hash(id);

  sql.execute(sql.dialect().begin, {});
  if (sql.dialect().lock_schema != nullptr) sql.execute(sql.dialect().lock_schema, {});
  if (!has_journal(sql)) {
    for (const std::string& statement : lasting_schema_in(sql.dialect())) {
      sql.execute(statement.c_str(), {});
    }
    sql.execute("INSERT INTO seedlot_head VALUES ($1, $2, 0, $3)",
                std::array{sql_integer(format_version), sql_text(id), sql_blob(hash.bytes())});
  }
  sql.commit();
}

}  // namespace

void attach_journal(database& sql, access mode) {
  const bool found = has_journal(sql);
  if (!found && mode != access::create) {
    throw std::invalid_argument{
        fmt::format("there is no journal {}: the table seedlot_head is missing", sql.name())};
  }
  if (mode != access::read) sql.prepare_to_write(found);
  if (!found) create_journal(sql);
}

}  // namespace seedlot::journal::detail
