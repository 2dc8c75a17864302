// The store's table of secrets.
#include <array>

#include "schema.hpp"
#include "store.hpp"

namespace seedlot::journal::detail {
namespace {

constexpr std::size_t secret_cells = 5;

sql_value kind_value(secret_kind kind) {
  return sql_text(kind == secret_kind::round ? "round" : "seed");
}

}  // namespace

std::optional<secret> store::secret_in(sql_row row) const {
  const sql_row own = row.last(secret_cells);
  secret found{std::string{own[1].bytes}, std::string{own[2].bytes}, std::string{own[3].bytes},
               own[4].integer};
  if (row.size() == secret_cells) return found;

  if (row[0].integer == 0) return std::nullopt;
  entry newest;
  read_entry(newest, row);
  if (newest.kind == entry_kind::unknown) {
    found.altered = true;
    return found;
  }
  if (newest.kind == entry_kind::reveal || newest.player != own[0].bytes) return std::nullopt;
  const bool about_seed =
      newest.kind == entry_kind::commitment || newest.kind == entry_kind::client_seed;
  const std::int64_t next_nonce = newest.nonce + (about_seed ? 0 : 1);
  found.altered = found.next_nonce != next_nonce || found.client_seed != newest.client_seed;
  found.next_nonce = next_nonce;
  found.client_seed = std::move(newest.client_seed);
  return found;
}

std::vector<std::pair<std::string, secret>> store::find_secrets(
    secret_kind kind, std::span<const std::string_view> owners) {
  std::vector<std::pair<std::string, secret>> found;
  const row_handler keep = [&](sql_row row) {
    if (auto each = secret_in(row))
      found.emplace_back(row.last(secret_cells)[0].bytes, std::move(*each));
  };
  const bool seeds = kind == secret_kind::seed;
  while (owners.size() > 1) {
    sql_->query((seeds ? queries_.seed_secrets : queries_.round_secrets).c_str(), take_keys(owners),
                keep);
  }
  if (!owners.empty()) {
    sql_->query((seeds ? queries_.seed_secret : queries_.round_secret).c_str(),
                std::array{sql_text(owners[0])}, keep);
  }
  return found;
}

bool store::shows_owners_of_secrets() {
  if (!schema_survey{*sql_}.has("seedlot_secrets")) return false;
  try {
    sql_->run("SELECT kind, owner FROM seedlot_secrets LIMIT 0");
    return true;
  } catch (const store_error& error) {
    if (error.code() != std::errc::permission_denied) throw;
    return false;
  }
}

std::vector<std::string> store::owners_of(secret_kind kind) {
  std::vector<std::string> owners;
  sql_->query("SELECT owner FROM seedlot_secrets WHERE kind = $1", std::array{kind_value(kind)},
              [&](sql_row row) { owners.emplace_back(row[0].bytes); });
  return owners;
}

void store::put_secret(secret_kind kind, std::string_view owner, const secret& row) {
  sql_->execute(
      "INSERT INTO seedlot_secrets VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (kind, owner) "
      "DO UPDATE SET seal = $3, secret = $4, client_seed = $5, next_nonce = $6",
      std::array{kind_value(kind), sql_text(owner), sql_blob(row.seal), sql_blob(row.value),
                 sql_blob(row.client_seed), sql_integer(row.next_nonce)});
}

void store::advance_seed(std::string_view player, const secret& row) {
  sql_->execute(
      "UPDATE seedlot_secrets SET client_seed = $1, next_nonce = $2 "
      "WHERE kind = 'seed' AND owner = $3",
      std::array{sql_blob(row.client_seed), sql_integer(row.next_nonce), sql_text(player)});
}

void store::erase_secret(secret_kind kind, std::string_view owner) {
  sql_->execute("DELETE FROM seedlot_secrets WHERE kind = $1 AND owner = $2",
                std::array{kind_value(kind), sql_text(owner)});
}

std::optional<std::string> store::open_round_under(std::string_view commitment) {
  std::optional<std::string> id;
  // The secrets tell at once. Only the chain can tell that there is none, since they can be lost.
  for (const char* query :
       {"SELECT owner FROM seedlot_secrets WHERE seal = $1 AND kind <> 'seed' LIMIT 1",
        queries_.open_round_under.c_str()}) {
    sql_->query(query, std::array{sql_blob(commitment)},
                [&](sql_row row) { id.emplace(row[0].bytes); });
    if (id) break;
  }
  return id;
}

}  // namespace seedlot::journal::detail
