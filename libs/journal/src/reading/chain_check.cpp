#include "chain_check.hpp"

#include <utility>

#include <fmt/format.h>

#include "names.hpp"

namespace seedlot::journal::detail {

chain_check::chain_check(store& records, const verify_options& options)
    : records_{&records},
      options_{&options},
      extent_{records.measure()},
      reached_{extent_.head.journal, 0, first_hash(extent_.head.journal)} {
  note_evidence();
}

std::optional<fault> chain_check::follow(const entry& record) {
  if (record.sequence != reached_.sequence + 1 || record.hash != hash_of(record, reached_.hash)) {
    return diagnose(record);
  }
  if (record.payload_digest != payload_digest_of(record)) {
    return fault{fault_kind::edited, record.sequence, record.id,
                 fmt::format("entry {} (id {}) was edited: its payload does not match its digest",
                             record.sequence, in_quotes(record.id))};
  }
  reached_.sequence = record.sequence;
  reached_.hash = record.hash;
  note_evidence();
  return std::nullopt;
}

void chain_check::note_evidence() {
  if (options_->head == reached_.hash) head_passed_ = true;
  if (options_->must_hold == reached_) receipt_passed_ = true;
}

fault chain_check::diagnose(const entry& found) const {
  const std::int64_t wanted = reached_.sequence + 1;
  if (found.sequence < wanted) {
    // A number below 1 is met first, wherever in the chain it came from.
    return {fault_kind::reordered, found.sequence, found.id,
            fmt::format("an entry (id {}) is stored as entry {}, before the start of the chain",
                        in_quotes(found.id), found.sequence)};
  }
  // The entry that belongs here is the one whose hash comes out right under this number.
  std::optional<fault> moved;
  records_->scan_chain(last(), [&](entry& other) {
    const std::int64_t stored_as = std::exchange(other.sequence, wanted);
    if (stored_as == wanted || other.hash != hash_of(other, reached_.hash)) return true;
    moved = fault{fault_kind::reordered, wanted, other.id,
                  fmt::format("entry {} (id {}) was moved: it is stored as entry {}", wanted,
                              in_quotes(other.id), stored_as)};
    return false;
  });
  if (moved) return *moved;
  if (found.sequence > wanted) {
    return {fault_kind::missing, wanted, "",
            fmt::format("entry {} is missing: the next one stored is {}", wanted, found.sequence)};
  }
  return {fault_kind::edited, wanted, found.id,
          fmt::format("entry {} (id {}) does not match its hash: it was edited, or {}", wanted,
                      in_quotes(found.id),
                      wanted == 1 ? "the journal's id was" : "the entry before it was replaced")};
}

std::optional<fault> chain_check::finish() const {
  const receipt& stored = extent_.head;
  if (stored.sequence > reached_.sequence) {
    return fault{fault_kind::missing, reached_.sequence + 1, "",
                 fmt::format("entry {} is missing: the entries end at {}, and the head is at {}",
                             reached_.sequence + 1, reached_.sequence, stored.sequence)};
  }
  if (stored != reached_) {
    return fault{fault_kind::edited, reached_.sequence, "",
                 fmt::format("the stored head is not that of the last entry, {}: one was edited",
                             reached_.sequence)};
  }
  if (options_->must_hold && !receipt_passed_) return compare_with_receipt(*options_->must_hold);
  if (options_->head && !head_passed_) {
    return fault{fault_kind::head_not_held, reached_.sequence, "",
                 fmt::format("no entry has the hash {}: the tail was cut, the chain was rewritten, "
                             "or the hash is from another journal",
                             options_->head->hex())};
  }
  return std::nullopt;
}

std::optional<fault> chain_check::compare_with_receipt(const receipt& wanted) const {
  fault found{fault_kind::head_not_held, wanted.sequence};
  if (wanted.journal != reached_.journal) {
    found.explanation = fmt::format("the receipt is from journal {}, and this is journal {}",
                                    wanted.journal, reached_.journal);
  } else if (wanted.sequence > reached_.sequence) {
    found.explanation = fmt::format(
        "the receipt is for entry {}, and the journal ends at {}: the tail was cut, or this is an "
        "older backup",
        wanted.sequence, reached_.sequence);
  } else {
    found.explanation = fmt::format(
        "entry {} has another hash than its receipt: the chain was rewritten at or before it",
        wanted.sequence);
  }
  return found;
}

}  // namespace seedlot::journal::detail
