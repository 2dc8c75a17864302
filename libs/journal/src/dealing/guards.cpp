#include "guards.hpp"

#include <fmt/format.h>

#include "reading/chain_check.hpp"
#include "steps.hpp"
#include "store/schema.hpp"

namespace seedlot::journal::detail {
namespace {

/// Returns the number of open rounds.
std::int64_t check_chain(store& records) {
  const verify_options no_evidence;
  chain_check chain{records, no_evidence};
  std::optional<fault> found;
  std::int64_t open_rounds = 0;
  records.scan_chain(chain.last(), [&](const entry& record) {
    found = chain.follow(record);
    open_rounds += rounds_opened_by(record);
    return !found;
  });
  if (!found) found = chain.finish();
  if (!found) return open_rounds;
  throw conflict{
      fmt::format("the journal {} is damaged, and dealing from it could repeat ids and nonces: {}",
                  records.name(), found->explanation)};
}

void add_guard(database& sql, const std::string& statement) {
  try {
    sql.run(statement);
  } catch (const store_error& error) {
    if (error.code() != std::errc::permission_denied) throw;
    throw store_error{std::errc::permission_denied,
                      fmt::format("{}. The journal lacks a guard against changes; open it once as "
                                  "the owner of its tables",
                                  error.what())};
  }
}

}  // namespace

void establish_guards(store& records) {
  database& sql = records.sql();
  const schema_survey schema{sql};
  schema.require_whole();
  if (schema.missing_guards().empty() && records.standing_with({}).guarded) return;

  // In one transaction, so that nobody edits behind the check.
  try {
    sql.begin();
    if (sql.dialect().lock_schema != nullptr) sql.run(sql.dialect().lock_schema);
    const schema_survey locked{sql};
    locked.require_whole();
    const std::vector<std::string> missing = locked.missing_guards();
    for (const std::string& statement : missing) add_guard(sql, statement);
    if (!missing.empty() || !records.standing_with({}).guarded) {
      records.mark_checked(check_chain(records));
    }
    sql.commit();
  } catch (...) {
    sql.rollback();
    throw;
  }
}

}  // namespace seedlot::journal::detail
