#include "transaction.hpp"

#include <fmt/format.h>

#include <seedlot/journal/time.hpp>
#include <seedlot/secure/hex.hpp>

#include "names.hpp"

namespace seedlot::journal::detail {

transaction::transaction(store& records, version_set& defined, bool careful)
    : records_{&records}, defined_{&defined}, careful_{careful} {
  try {
    head_ = records.begin();
  } catch (...) {
    records.rollback();
    throw;
  }
  first_sequence_ = head_.sequence + 1;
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

std::vector<entry> transaction::entries_of(const std::string& id) {
  auto fetched = ahead_.take_round(id);
  return fetched ? std::move(*fetched) : records().entries_of(id);
}

std::optional<secret> transaction::find_secret(secret_kind kind, const std::string& owner) {
  const std::optional<secret>* kept = ahead_.kept_secret(kind, owner);
  return kept != nullptr ? *kept : records_->find_secret(kind, owner);
}

void transaction::put_secret(secret_kind kind, const std::string& owner, const secret& row) {
  if (std::optional<secret>* kept = ahead_.kept_secret(kind, owner)) *kept = row;
  records_->put_secret(kind, owner, row);
}

void transaction::erase_secret(secret_kind kind, const std::string& owner) {
  if (std::optional<secret>* kept = ahead_.kept_secret(kind, owner)) kept->reset();
  records_->erase_secret(kind, owner);
}

void transaction::append(entry& record) {
  ahead_.take_round(record.id);  // it would be out of date
  record.sequence = ++head_.sequence;
  record.time = time_now();
  record.hash = hash_of(record, head_.hash);
  head_.hash = record.hash;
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
  if (head_.sequence >= first_sequence_) records().set_head(head_);
  records_->commit();
  committed_ = true;
  defined_->merge(newly_defined_);
}

}  // namespace seedlot::journal::detail
