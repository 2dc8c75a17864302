#include "schema.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include <seedlot/secure/entropy.hpp>
#include <seedlot/secure/hex.hpp>

#include "fields.hpp"
#include "queries.hpp"

namespace seedlot::journal::detail {
namespace {

struct schema_part {
  std::string_view name;
  /// None for a part that comes with its table.
  std::vector<std::string> statements{};
};

std::vector<schema_part> format_1_in(const sql_dialect& dialect) {
  std::string columns;
  const entry blank;
  for_each_field(blank, [&](const char* name, field_type type, const auto& /*member*/) {
    const char* bytes = type == field_type::text ? dialect.text : dialect.blob;
    columns += fmt::format("{} {} NOT NULL, ", name,
                           type == field_type::integer ? dialect.integer : bytes);
  });
  return {{"seedlot_head",
           {fmt::format("CREATE TABLE seedlot_head (format {0} NOT NULL, id {1} NOT NULL, "
                        "sequence {0} NOT NULL, hash {2} NOT NULL){3}",
                        dialect.integer, dialect.text, dialect.blob, dialect.table_options)}},
          {"seedlot_entries",
           {fmt::format("CREATE TABLE seedlot_entries ({}PRIMARY KEY (sequence)){}", columns,
                        dialect.table_options)}},
          {"seedlot_entries_pkey"},
          {"seedlot_entries_by_id",
           {"CREATE UNIQUE INDEX seedlot_entries_by_id ON seedlot_entries (id, step)"}},
          {"seedlot_entries_by_time",
           {"CREATE INDEX seedlot_entries_by_time ON seedlot_entries (time)"}},
          {"seedlot_entries_by_player",
           {"CREATE INDEX seedlot_entries_by_player ON seedlot_entries (player, time) "
            "WHERE player <> ''"}},
          {"seedlot_secrets",
           {fmt::format("CREATE TABLE seedlot_secrets (kind {1} NOT NULL, owner {1} NOT NULL, "
                        "seal {2} NOT NULL, secret {2} NOT NULL, client_seed {2} NOT NULL, "
                        "next_nonce {0} NOT NULL, PRIMARY KEY (kind, owner)){3}",
                        dialect.integer, dialect.text, dialect.blob, dialect.table_options)}},
          {"seedlot_secrets_pkey"},
          {"seedlot_secrets_by_seal",
           {"CREATE INDEX seedlot_secrets_by_seal ON seedlot_secrets (seal)"}}};
}

std::vector<schema_part> guards_in(const sql_dialect& dialect) {
  std::vector<schema_part> parts{
      {"seedlot_head.checked",
       {fmt::format("ALTER TABLE seedlot_head ADD checked {} NOT NULL DEFAULT ''", dialect.text)}},
      {"seedlot_head.open_rounds",
       {fmt::format("ALTER TABLE seedlot_head ADD open_rounds {} NOT NULL DEFAULT -1",
                    dialect.integer)}},
      {"seedlot_entries_by_seed",
       {"DROP INDEX IF EXISTS seedlot_entries_by_seed",
        fmt::format("CREATE INDEX seedlot_entries_by_seed ON seedlot_entries (seal, sequence) "
                    "WHERE {}",
                    moves_a_seed_on)}}};
  for (const auto& [part, sql] : dialect.guards) {
    if (parts.back().name != part) parts.push_back({part});
    parts.back().statements.emplace_back(sql);
  }
  return parts;
}

bool has_journal(database& sql) {
  if (!schema_survey{sql}.has("seedlot_head")) return false;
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

  sql.begin();
  if (sql.dialect().lock_creation != nullptr) sql.execute(sql.dialect().lock_creation, {});
  if (!has_journal(sql)) {
    for (const schema_part& part : format_1_in(sql.dialect())) {
      for (const std::string& statement : part.statements) sql.run(statement);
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

schema_survey::schema_survey(database& sql) : sql_{&sql} {
  sql.query(sql.dialect().list_parts, {},
            [&](sql_row row) { found_.emplace(row[0].bytes, row[1].bytes); });
}

bool schema_survey::is_sound(std::string_view part, const std::vector<std::string>& made_by) const {
  const auto found = found_.find(part);
  if (found == found_.end()) return false;
  return found->second.empty() || std::ranges::any_of(made_by, [&](const std::string& statement) {
           return statement.find(found->second) != std::string::npos;
         });
}

void schema_survey::require_whole() const {
  for (const auto& [name, statements] : format_1_in(sql_->dialect())) {
    if (is_sound(name, statements)) continue;
    throw conflict{fmt::format(
        "the schema of the journal {} is not whole: {} is missing or altered, as after a restore "
        "that was cut short. {}",
        sql_->name(), name,
        statements.empty() ? "It is the table's primary key" : "It was made by " + statements[0])};
  }
}

std::vector<std::string> schema_survey::missing_guards() const {
  std::vector<std::string> all;
  for (const auto& [name, statements] : guards_in(sql_->dialect())) {
    if (!is_sound(name, statements)) all.insert(all.end(), statements.begin(), statements.end());
  }
  return all;
}

}  // namespace seedlot::journal::detail
