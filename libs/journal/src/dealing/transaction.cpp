#include "transaction.hpp"

#include <array>

#include <fmt/format.h>

#include <seedlot/journal/time.hpp>
#include <seedlot/secure/hex.hpp>

#include "names.hpp"
#include "steps.hpp"

namespace seedlot::journal::detail {

transaction::transaction(store& records, const receipt& seen, version_set& defined, bool careful)
    : records_{&records}, defined_{&defined}, careful_{careful} {
  try {
    records.begin();
    began_with_ = records.standing_with(seen);
  } catch (...) {
    records.rollback();
    throw;
  }
  head_ = began_with_.head;
}

transaction::~transaction() {
  if (!committed_) records_->rollback();
}

store& transaction::records() {
  records_->insert(unwritten_);
  unwritten_.clear();
  return *records_;
}

void transaction::read_ahead_for(std::span<const std::shared_ptr<task>> group) {
  constexpr std::size_t smallest_worthwhile = 4;
  if (!records_->remote() || group.size() < smallest_worthwhile) return;
  for (const auto& member : group) member->foresee(ahead_, careful_);
  ahead_.fetch(*records_);
}

void transaction::require_unedited(const entry& record) const {
  if (record.kind != entry_kind::unknown) return;
  throw conflict{fmt::format(
      "entry {} (id {}) of the journal {} does not match its hash, so nothing is served from it; "
      "verify the journal",
      record.sequence, in_quotes(record.id), records_->name())};
}

std::vector<entry> transaction::entries_of(const std::string& id) {
  auto fetched = ahead_.take_round(id);
  std::vector<entry> entries = fetched ? std::move(*fetched) : records().entries_of(id);
  std::int64_t step = 0;
  for (const entry& record : entries) {
    require_unedited(record);
    if (record.step == step++) continue;
    throw conflict{fmt::format("step {} of round '{}' is missing from the journal {}; verify it",
                               step - 1, id, records_->name())};
  }
  return entries;
}

std::optional<entry> transaction::last_of(std::string_view id) {
  std::optional<entry> last = records().last_of(id);
  if (last) require_unedited(*last);
  return last;
}

// Once read or written a secret is kept, so that none is compared with a chain that lacks the
// entries still to be inserted.
std::optional<secret> transaction::find_secret(secret_kind kind, const std::string& owner) {
  if (const std::optional<secret>* kept = ahead_.kept_secret(kind, owner)) return *kept;
  auto found = records_->find_secrets(kind, std::array{std::string_view{owner}});
  std::optional<secret>& kept = ahead_.keep_secret(kind, owner);
  if (!found.empty()) kept = std::move(found.front().second);
  return kept;
}

void transaction::put_secret(secret_kind kind, const std::string& owner, const secret& row) {
  ahead_.keep_secret(kind, owner) = row;
  records_->put_secret(kind, owner, row);
}

void transaction::advance_seed(const std::string& player, const secret& row) {
  ahead_.keep_secret(secret_kind::seed, player).emplace(row).altered = false;
  records_->advance_seed(player, row);
}

void transaction::erase_secret(secret_kind kind, const std::string& owner) {
  ahead_.keep_secret(kind, owner).reset();
  records_->erase_secret(kind, owner);
}

void transaction::append(entry& record) {
  ahead_.take_round(record.id);  // it would be out of date
  record.sequence = ++head_.sequence;
  record.time = time_now();
  record.hash = hash_of(record, head_.hash);
  head_.hash = record.hash;
  rounds_opened_ += rounds_opened_by(record);
  unwritten_.push_back(&record);
}

const entry& transaction::append_new(entry record) {
  record.payload_digest = payload_digest_of(record);
  append(kept_.emplace_back(std::move(record)));
  return kept_.back();
}

void transaction::define(const entry& round, const game_definition& definition) {
  if (defined_->contains(round.version) || newly_defined_.contains(round.version)) return;
  std::string id = definition_id(round.version);
  if (const auto stored = records().first_of(id)) {
    require_unedited(*stored);
    if (stored->scheme != definition.evaluator || stored->input != definition.text) {
      throw conflict{fmt::format(
          "the journal holds another definition under version {} of the game '{}'; changed rules "
          "need a new version",
          secure::to_hex(round.version), round.game)};
    }
  } else {
    append_new({.kind = entry_kind::definition,
                .id = std::move(id),
                .game = round.game,
                .version = round.version,
                .scheme = definition.evaluator,
                .input = definition.text});
  }
  newly_defined_.insert(round.version);
}

void transaction::commit() {
  if (head_ != began_with_.head) records().set_head(head_, rounds_opened_);
  records_->commit();
  committed_ = true;
  defined_->merge(newly_defined_);
}

}  // namespace seedlot::journal::detail
