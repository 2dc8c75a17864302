#include <algorithm>
#include <set>
#include <type_traits>

#include "fields.hpp"
#include "support/fixture.hpp"

namespace seedlot::journal {
namespace {

void expect_fault(const verify_report& report, fault_kind kind, std::int64_t sequence,
                  std::string_view words) {
  ASSERT_TRUE(report.fault) << "expected: " << words;
  EXPECT_EQ(name_of(report.fault->kind), name_of(kind)) << report.fault->explanation;
  EXPECT_EQ(report.fault->sequence, sequence) << report.fault->explanation;
  EXPECT_TRUE(contains(report.fault->explanation, words));
}

entry& entry_with(std::vector<entry>& all, entry_kind kind, std::string_view id = "") {
  return *std::find_if(all.begin(), all.end(), [&](const entry& record) {
    return record.kind == kind && (id.empty() || record.id == id);
  });
}

}  // namespace

TEST_P(Store, ChangingAnyOneFieldOfAnyEntryIsDetected) {
  record_every_kind();
  expect_sound(4, 2);
  reader journal{address};
  std::set<entry_kind> kinds;
  std::size_t changes = 0;
  drop_guards();
  sql(on_postgresql() ? "SET synchronous_commit = off" : "PRAGMA synchronous = OFF");

  for (const entry& record : entries()) {
    kinds.insert(record.kind);
    const auto try_change = [&](const std::string& name, detail::sql_value wrong,
                                detail::sql_value right) {
      SCOPED_TRACE(name + " of entry " + std::to_string(record.sequence));
      const bool renumbered = name == "sequence";
      const std::string update = "UPDATE seedlot_entries SET " + name + " = $1 WHERE sequence = $2";
      sql(update, {wrong, detail::sql_integer(record.sequence)});
      expect_fault(verify(journal, book), renumbered ? fault_kind::reordered : fault_kind::edited,
                   record.sequence, "entry " + std::to_string(record.sequence));
      sql(update, {right, renumbered ? wrong : detail::sql_integer(record.sequence)});
      ++changes;
    };
    detail::for_each_field(record, [&](const char* name, detail::field_type type, auto& member) {
      if constexpr (std::is_same_v<decltype(member), const std::int64_t&>) {
        try_change(name, detail::sql_integer(member + 1000), detail::sql_integer(member));
      } else {
        const auto value = type == detail::field_type::text ? detail::sql_text : detail::sql_blob;
        std::string wrong{detail::bytes_of(member)};
        if (wrong.empty() || record.sequence % 2 == 0) {
          wrong += '~';
        } else {
          wrong.back() = wrong.back() == '~' ? '!' : '~';
        }
        try_change(name, value(wrong), value(detail::bytes_of(member)));
      }
    });
  }
  EXPECT_EQ(kinds.size(), static_cast<std::size_t>(entry_kind::unknown));
  const std::string columns =
      sql(on_postgresql() ? "SELECT count(*) FROM pg_attribute WHERE attnum > 0 AND attrelid = "
                            "'seedlot_entries'::regclass"
                          : "SELECT count(*) FROM pragma_table_info('seedlot_entries')");
  EXPECT_EQ(changes, entries().size() * std::stoul(columns));
  expect_sound(4, 2);
}

TEST_P(Store, TheFirstMissingOrReorderedEntryIsNamed) {
  record_every_kind();
  drop_guards();
  const std::string last = std::to_string(entries().size());
  sql("DELETE FROM seedlot_entries WHERE sequence = " + last);
  expect_fault(verified(), fault_kind::missing, std::stol(last), "the head is at " + last);
  sql("DELETE FROM seedlot_entries WHERE sequence = 7");
  expect_fault(verified(), fault_kind::missing, 7, "entry 7 is missing");

  sql("UPDATE seedlot_entries SET sequence = -1 WHERE sequence = 3");
  expect_fault(verified(), fault_kind::reordered, -1, "before the start");
  sql("UPDATE seedlot_entries SET sequence = 3 WHERE sequence = 4");
  sql("UPDATE seedlot_entries SET sequence = 4 WHERE sequence = -1");
  expect_fault(verified(), fault_kind::reordered, 3, "stored as entry 4");
}

TEST_P(Store, AnEditedHeadIsDetected) {
  const receipt head = dealer{address, patient()}.play({"r1"}, word).receipt;
  sql("UPDATE seedlot_head SET hash = $1", {detail::sql_blob(secure::sha256("").bytes())});
  expect_fault(verified(), fault_kind::edited, 1, "stored head");
  sql("UPDATE seedlot_head SET hash = $1, sequence = 0", {detail::sql_blob(head.hash.bytes())});
  expect_fault(verified(), fault_kind::edited, 1, "stored head");
  sql("UPDATE seedlot_head SET sequence = 1, id = 'another'");
  expect_fault(verified(), fault_kind::edited, 1, "the journal's id");
}

TEST_P(Store, AReceiptExposesACutTailARewrittenChainAndAnotherJournal) {
  dealer house{address, patient()};
  const receipt first = house.play({"r1"}, word).receipt;
  const receipt second = house.play({"r2"}, word).receipt;
  EXPECT_FALSE(verified({.head = first.hash, .must_hold = first}).fault);
  EXPECT_NO_THROW((dealer{address, {.must_hold = first}}));
  std::vector<entry> all = entries();

  const auto expect_exposed = [&](std::string_view how) {
    EXPECT_FALSE(verified({.must_hold = first}).fault);
    expect_fault(verified({.must_hold = second}), fault_kind::head_not_held, 2, how);
    EXPECT_EQ(verified({.head = second.hash}).fault.value().kind, fault_kind::head_not_held);
    EXPECT_REFUSED(conflict, (dealer{address, {.must_hold = second}}), "does not hold the receipt");
    EXPECT_REFUSED(store_error, house.play({"r3"}, word), "no longer holds the receipt");
  };
  rewrite({all[0]});
  expect_exposed("the tail was cut");
  all[1].player = "someone else";
  rewrite(all);
  expect_exposed("the chain was rewritten");

  const receipt foreign = dealer{new_address(), patient()}.play({"r1"}, word).receipt;
  expect_fault(verified({.must_hold = foreign}), fault_kind::head_not_held, 1, "from journal");
  EXPECT_REFUSED(std::invalid_argument, (dealer{new_address(), {.must_hold = first}}),
                 "there is no journal");
}

TEST_P(Store, AForgedChainStillHasToKeepTheRules) {
  record_every_kind();
  const std::vector<entry> honest = entries();
  const auto expect_caught = [&](entry_kind kind, std::string_view id, void (*forge)(entry&),
                                 std::string_view words) {
    std::vector<entry> forged = honest;
    forge(entry_with(forged, kind, id));
    rewrite(forged);
    const verify_report report = verified();
    ASSERT_TRUE(report.fault) << words;
    EXPECT_TRUE(contains(report.fault->explanation, words));
  };
  using enum entry_kind;
  expect_caught(
      round, "plain", [](entry& e) { ++e.win; }, "the record says");
  expect_caught(
      round, "plain", [](entry& e) { e.outcome += '0'; }, "not the recorded one");
  expect_caught(
      round, "plain", [](entry& e) { ++e.draws; }, "draws");
  expect_caught(
      round, "plain", [](entry& e) { e.material.pop_back(); }, "replays differently");
  expect_caught(
      decision, "", [](entry& e) { e.outcome += '0'; }, "step 1 replays differently");
  expect_caught(
      opening, "climbed", [](entry& e) { e.seal = "other"; }, "do not match the seal");
  expect_caught(
      opening, "left", [](entry& e) { e.id = "other"; }, "was not open");
  expect_caught(
      round, "fair1", [](entry& e) { e.nonce = 2; }, "nonce 2, where 1 was next");
  expect_caught(
      round, "fair1", [](entry& e) { e.nonce = 0; }, "nonce 0, where 1 was next");
  expect_caught(
      round, "fair1", [](entry& e) { e.client_seed = "x"; }, "not the player's choice");
  expect_caught(
      round, "fair1", [](entry& e) { e.player = "p1"; }, "not an active one");
  expect_caught(
      reveal, "", [](entry& e) { e.material[0] ^= 1; }, "match its commitment");
  expect_caught(
      opening, "climbed", [](entry& e) { e.kind = decision; }, "does not fit its step");
  expect_caught(
      voided, "", [](entry& e) { e.kind = unknown; }, "does not fit its step");
  expect_caught(
      correction, "", [](entry& e) { e.id = "never dealt"; }, "corrects no finished round");
  expect_caught(
      reveal, "", [](entry& e) { e.id = "elsewhere"; }, "not stored under its commitment");
  sql("DROP INDEX seedlot_entries_by_id");
  expect_caught(
      voided, "", [](entry& e) { e.id = "plain"; }, "on record twice");
}

TEST_P(Store, ReplayTellsAnotherVersionFromAnotherOutcome) {
  static_cast<void>(dealer{address, patient()}.play({"r1"}, word));
  const auto verdict_under = [&](const game& rules) {
    return name_of(replay(record_of("r1"), {{rules}}).verdict);
  };
  game changed = word;
  changed.play = [](secure::round_stream& draws, const moves&) {
    return position{std::to_string(draws() + 1)};
  };
  EXPECT_EQ(verdict_under(word), "same");
  EXPECT_EQ(verdict_under(testing::word_game("2")), "other_game_version");
  EXPECT_EQ(verdict_under(ladder), "unknown_game");
  EXPECT_EQ(verdict_under(changed), "other_outcome");

  reader journal{address};
  EXPECT_FALSE(journal.find_round("r2"));
  EXPECT_EQ(verify(journal).chain_only, 1);
  expect_fault(verify(journal, {{changed}}), fault_kind::other_outcome, 1, "id 'r1'");
  drop_guards();
  sql("UPDATE seedlot_entries SET stake = 7");
  EXPECT_EQ(verdict_under(word), "edited");
}

}  // namespace seedlot::journal
