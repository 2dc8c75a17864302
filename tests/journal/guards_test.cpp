// How a journal comes by its guards, and what a dealer checks although it has them.
#include "store/store.hpp"
#include "support/fixture.hpp"

namespace seedlot::journal {

TEST_P(Store, GuardsThatWereDroppedComeBackWithEveryHashUnchanged) {
  record_every_kind();
  dealer house{address, patient()};
  const std::vector<entry> before = entries();
  drop_guards();
  EXPECT_TRUE(house.play({"thrown", "p1", 10, "throw"}, word).repeated);
  EXPECT_TRUE(contains(shell("DELETE FROM seedlot_entries").err, "never change"));
  EXPECT_EQ(entries(), before);
}

TEST_P(Store, AGuardThatLetsChangesThroughIsReplaced) {
  record_every_kind();
  const auto weakened = shell(
      on_postgresql() ? "CREATE OR REPLACE FUNCTION seedlot_refuse_change() RETURNS trigger "
                        "LANGUAGE plpgsql AS $$BEGIN RETURN NULL; END$$"
                      : "DROP TRIGGER seedlot_no_delete; CREATE TRIGGER seedlot_no_delete BEFORE "
                        "DELETE ON seedlot_entries BEGIN SELECT 1; END");
  ASSERT_EQ(weakened.err, "");
  const dealer house{address, patient()};
  EXPECT_TRUE(contains(shell("DELETE FROM seedlot_entries").err, "never change"));
}

TEST_P(Store, ABrokenChainGetsNoGuards) {
  record_every_kind();
  drop_guards();
  sql("UPDATE seedlot_entries SET stake = stake + 1 WHERE sequence = 2");
  EXPECT_REFUSED(conflict, dealer(address, patient()), "entry 2 (id 'plain') does not match");
  EXPECT_EQ(shell("UPDATE seedlot_entries SET stake = stake - 1 WHERE sequence = 2").err, "");
  EXPECT_NO_THROW(dealer(address, patient()));
}

// As a failing disk would change them, with the guards none the wiser.
TEST_P(Store, AnEntryThatRottedFailsItsOwnRequestsAlone) {
  dealer house{address, patient()};
  seat(house, "p1");
  static_cast<void>(house.play({"fair", "p1", 1, "", true}, word));
  for (const char* id : {"a", "c", "d", "b"}) static_cast<void>(house.play({id}, ladder));
  static_cast<void>(house.play({"between"}, word));
  static_cast<void>(house.decide({"b", 1, "more"}, ladder));
  static_cast<void>(house.decide({"b", 2, "more"}, ladder));
  static_cast<void>(house.play({"last"}, word));
  drop_guards();
  sql("UPDATE seedlot_entries SET outcome = input WHERE id IN ('a', 'fair')");
  sql("DELETE FROM seedlot_entries WHERE id = 'b' AND step = 0");
  detail::store records{address, detail::access::write, patient().patience};
  records.begin();
  records.mark_checked(4);
  records.commit();

  std::vector<pending> steps;
  for (const char* id : {"a", "b", "c", "d"})
    steps.push_back(house.start_decision({id, 1, "stop"}, ladder));
  steps.push_back(house.start_play({"fair2", "p1", 1, "", true}, word));
  house.finish(steps);
  EXPECT_REFUSED(conflict, steps[0].get(), "does not match its hash");
  EXPECT_REFUSED(conflict, steps[1].get(), "step 0 of round 'b' is missing");
  EXPECT_EQ(steps[2].get().status, round_status::settled);
  EXPECT_REFUSED(conflict, steps[4].get(), "not what the chain says");
  EXPECT_REFUSED(conflict, house.play({"a"}, ladder), "does not match its hash");
  EXPECT_REFUSED(conflict, house.cancel("a", "why"), "does not match its hash");
}

TEST_P(Server, OnlyTheOwnerAddsGuardsAndAnAuditorIsToldWhatItCannotSee) {
  static_cast<void>(dealer(address, patient()).play({"open"}, ladder));
  const std::string role = schema + "_role";
  ASSERT_EQ(shell("CREATE ROLE " + role + "; GRANT USAGE ON SCHEMA " + schema + " TO " + role +
                  "; GRANT SELECT ON seedlot_head, seedlot_entries TO " + role)
                .err,
            "");
  const std::string limited = address + "%20-crole%3D" + role;
  reader auditor{limited};
  const verify_report report = verify(auditor);
  EXPECT_FALSE(report.fault);
  EXPECT_TRUE(contains(report.not_checked, "closed to this role"));
  EXPECT_EQ(auditor.open_rounds().size(), 1U);

  sql("GRANT SELECT, INSERT, UPDATE, DELETE ON seedlot_head, seedlot_secrets TO " + role);
  sql("GRANT INSERT ON seedlot_entries TO " + role);
  drop_guards();
  EXPECT_REFUSED(store_error, dealer(limited, patient()), "open it once as the owner");
  static_cast<void>(dealer{address, patient()});
  sql("REINDEX INDEX CONCURRENTLY seedlot_entries_by_id");
  EXPECT_EQ(dealer(limited, patient()).decide({"open", 1, "stop"}, ladder).status,
            round_status::settled);
}

}  // namespace seedlot::journal
