// Verifying, replaying and exporting a journal whose entries a forger has written and chained.
// The input is their fields in the table's order, without sequence numbers and hashes, each ended
// by "|\n".

#include <unistd.h>

#include <charconv>
#include <cstdlib>
#include <type_traits>

#include <seedlot/journal.hpp>
#include <seedlot/slots_live.hpp>
#include <seedlot/testing/fuzzing.hpp>
#include <seedlot/text/utf8.hpp>

#include "fields.hpp"
#include "games.hpp"
#include "names.hpp"
#include "store/store.hpp"

namespace seedlot::journal {
namespace {

using testing::must;

std::vector<entry> entries_in(std::string_view input) {
  const auto next_field = [&] {
    const std::string_view field = input.substr(0, input.find("|\n"));
    input.remove_prefix(std::min(input.size(), field.size() + 2));
    return field;
  };
  std::vector<entry> entries;
  while (!input.empty()) {
    entry& record = entries.emplace_back();
    detail::for_each_field(record, [&]<class Member>(const char*, auto, Member& member) {
      if constexpr (std::is_same_v<Member, std::int64_t>) {
        const std::string_view digits = &member == &record.sequence ? "0" : next_field();
        std::from_chars(digits.data(), digits.data() + digits.size(), member);
      } else if constexpr (std::is_same_v<Member, entry_kind>) {
        member = detail::kind_named(next_field());
      } else if constexpr (std::is_same_v<Member, std::string>) {
        member = next_field();
      }
    });
    // Changed rules are played only if the hashes that name them follow.
    entry& first = entries.front();
    if (first.kind == entry_kind::definition && record.game == first.game) {
      record.version = secure::sha256(first.input).bytes();
      first.id = detail::definition_id(first.version);
    }
  }
  return entries;
}

/// A journal without the index that keeps a step from being stored twice.
class forged_journal {
 public:
  forged_journal() {
    const char* folder = std::getenv("TMPDIR");
    path_ = std::string{folder != nullptr ? folder : "/tmp"} + "/seedlot-fuzz-" + new_round_id();
    static_cast<void>(dealer{path_});
    records_.emplace(path_, detail::access::write, std::chrono::minutes{1});
    sql_ = open_database(path_, detail::access::write, std::chrono::minutes{1});
    sql_->execute("DROP INDEX seedlot_entries_by_id", {});
    reader_.emplace(path_);
  }
  ~forged_journal() {
    for (const char* suffix : {"", "-wal", "-shm"}) ::unlink((path_ + suffix).c_str());
  }

  reader& holding(std::vector<entry>& entries) {
    sql_->execute("DELETE FROM seedlot_entries", {});
    receipt head = records_->begin({}).head;
    head = {head.journal, 0, first_hash(head.journal)};
    for (entry& record : entries) {
      record.sequence = ++head.sequence;
      record.payload_digest = payload_digest_of(record);
      head.hash = record.hash = hash_of(record, head.hash);
      records_->insert(std::array<const entry*, 1>{&record});
    }
    records_->set_head(head, 0);
    records_->commit();
    return reader_.value();
  }

 private:
  std::string path_;
  std::optional<detail::store> records_;
  std::unique_ptr<detail::database> sql_;
  std::optional<reader> reader_;
};

void check_reading(std::vector<entry> entries) {
  static forged_journal forged;
  reader& records = forged.holding(entries);

  std::vector<entry> read;
  records.for_each({}, [&](const entry& record) { read.push_back(record); });
  must(read == entries, "entries are read as they were written");
  for (const export_format format : {export_format::json_lines, export_format::csv}) {
    export_entries(records, {.from = 0}, format, [&](std::string_view line) {
      must(text::is_plain(line, format == export_format::csv ? "\t\r\n" : "\n"),
           "an export is plain text");
    });
  }

  rulebook book = slots_live::rulebook();
  book.games = {testing::word_game(), testing::ladder_game()};
  const verify_report report = verify(records, book);
  must(!report.fault || report.fault->kind == fault_kind::broken_rule ||
           report.fault->kind == fault_kind::missing_secret ||
           report.fault->kind == fault_kind::other_outcome,
       "a well-made chain is found intact");
  must(!report.fault || text::is_plain(report.fault->explanation), "a fault is fit for a terminal");
  must(report.fault ||
           (report.sealed >= 0 &&
            report.rounds == report.replayed + report.voided + report.sealed + report.chain_only),
       "the counts add up");

  for (const entry& record : entries) {
    if (record.step != 0 || record.id.starts_with("seedlot:")) continue;
    const replay_report replayed = replay(records.find_round(record.id).value(), book);
    must(text::is_plain(replayed.explanation), "a verdict is fit for a terminal");
    must(report.fault || replayed.verdict != replay_verdict::other_outcome,
         "no round of a journal that passes replays differently");
  }
}

}  // namespace
}  // namespace seedlot::journal

void seedlot::testing::fuzz(std::string_view input) {
  journal::check_reading(journal::entries_in(input));
}
