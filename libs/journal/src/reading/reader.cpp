#include <seedlot/journal/reader.hpp>

#include "fields.hpp"
#include "names.hpp"
#include "steps.hpp"
#include "store/store.hpp"

namespace seedlot::journal {
namespace {

bool is_unedited(detail::store& records, const entry& record) {
  const auto previous = record.sequence > 0 ? records.hash_at(record.sequence - 1) : std::nullopt;
  return previous && detail::matches_its_hash(record, *previous);
}

bool is_selected(const entry& record, const selection& wanted) {
  return (!wanted.player || record.player == *wanted.player) &&
         (!wanted.from || record.time >= *wanted.from) &&
         (!wanted.before || record.time < *wanted.before);
}

}  // namespace

reader::reader(std::string_view address)
    : store_{std::make_unique<detail::store>(address, detail::access::read,
                                             std::chrono::seconds{30})} {}

reader::reader(reader&& other) noexcept = default;
reader& reader::operator=(reader&& other) noexcept = default;
reader::~reader() = default;

receipt reader::head() { return store_->measure().head; }

std::optional<round_record> reader::find_round(std::string_view id) {
  detail::check_round_id(id);
  store_->require_own_process();
  round_record round{.entries = store_->entries_of(id)};
  if (round.entries.empty()) return std::nullopt;
  const auto note_if_edited = [&](const entry& record) {
    if (!round.edited && !is_unedited(*store_, record)) round.edited = record.sequence;
  };
  for (const entry& record : round.entries) note_if_edited(record);

  const entry& first = round.entries.front();
  round.definition = store_->first_of(detail::definition_id(first.version));
  if (round.definition) note_if_edited(*round.definition);
  if (detail::is_fair(first)) {
    const auto newest = store_->last_of(detail::seed_id(first.seal));
    if (newest && newest->kind == entry_kind::reveal) {
      note_if_edited(*newest);
      round.server_seed = newest->material;
    }
  }
  return round;
}

std::vector<entry> reader::open_rounds() {
  store_->require_own_process();
  return store_->open_rounds();
}

void reader::for_each(const selection& wanted, const std::function<void(const entry&)>& visit) {
  if (wanted.player) detail::check_name(*wanted.player, "the player reference");
  if (wanted.from && wanted.before && *wanted.from > *wanted.before) {
    throw std::invalid_argument{"the selected period ends before it begins"};
  }
  if (wanted.open_only) {
    for (const entry& first : open_rounds()) {
      if (is_selected(first, wanted)) visit(first);
    }
    return;
  }
  const std::int64_t last = store_->measure().highest;
  const detail::store::scanner each = [&](const entry& record) {
    if (record.sequence <= last) visit(record);
    return true;
  };
  if (wanted.player || wanted.from || wanted.before) {
    store_->scan_times(wanted, each);
  } else {
    store_->scan_chain(last, each);
  }
}

}  // namespace seedlot::journal
