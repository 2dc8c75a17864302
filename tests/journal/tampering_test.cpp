// What an operator can do to a journal's tables, by hand or with a backup.
#include "support/fixture.hpp"

namespace seedlot::journal {

using detail::sql_blob;

TEST_P(Store, AStoreWhoseSchemaIsNotWholeIsRefused) {
  dealer house{address, patient()};
  static_cast<void>(house.play({"r1"}, word));
  sql("DROP INDEX seedlot_entries_by_id");
  EXPECT_REFUSED(store_error, house.play({"r1"}, word), "seedlot_entries_by_id is missing");
  EXPECT_REFUSED(conflict, dealer(address, patient()), "CREATE UNIQUE INDEX");
  sql("CREATE INDEX seedlot_entries_by_id ON seedlot_entries (id, step)");
  EXPECT_REFUSED(conflict, dealer(address, patient()), "is not whole");
  sql("DROP INDEX seedlot_entries_by_id");
  sql("CREATE UNIQUE INDEX seedlot_entries_by_id ON seedlot_entries (id, step)");
  EXPECT_TRUE(dealer(address, patient()).play({"r1"}, word).repeated);

  sql(on_postgresql() ? "ALTER TABLE seedlot_secrets SET UNLOGGED" : "DROP TABLE seedlot_secrets");
  EXPECT_REFUSED(conflict, dealer(address, patient()), "seedlot_secrets is missing or altered");
}

TEST_P(Store, TheStoreItselfRefusesToChangeEntries) {
  record_every_kind();
  const std::vector<entry> before = entries();
  for (const char* change :
       {"DELETE FROM seedlot_entries WHERE sequence BETWEEN 2 AND 9",
        "UPDATE seedlot_entries SET win = 500",
        on_postgresql() ? "TRUNCATE seedlot_entries" : "DELETE FROM seedlot_entries",
        on_postgresql() ? "SET session_replication_role = replica; DELETE FROM seedlot_entries"
                        : "REPLACE INTO seedlot_entries SELECT * FROM seedlot_entries"}) {
    EXPECT_TRUE(contains(shell(change).err, "never change")) << change;
  }
  EXPECT_EQ(entries(), before);
}

TEST_P(Store, AnIdDeletedBehindTheGuardsIsNotDealtAgainEvenIfTheyAreBack) {
  dealer house{address, patient()};
  for (const char* id : {"r1", "r2", "r3"}) static_cast<void>(house.play({id}, word));
  const std::string deletion = "DELETE FROM seedlot_entries WHERE id = 'r2'; ";
  const auto changed =
      on_postgresql()
          ? shell("ALTER TABLE seedlot_entries DISABLE TRIGGER USER; " + deletion +
                  "ALTER TABLE seedlot_entries ENABLE ALWAYS TRIGGER seedlot_no_change")
          : shell("DROP TRIGGER IF EXISTS seedlot_no_delete; " + deletion +
                  shell("SELECT sql FROM sqlite_schema WHERE name = 'seedlot_no_delete'").out);
  EXPECT_EQ(changed.err, "");
  EXPECT_REFUSED(store_error, house.play({"r2"}, word), "entry 2 is missing");
  EXPECT_REFUSED(conflict, dealer(address, patient()), "entry 2 is missing");
}

TEST_P(Store, AnEditedWinIsNeverServed) {
  dealer house{address, patient()};
  for (const char* id : {"r1", "r2"}) static_cast<void>(house.play({id}, word));
  drop_guards();
  sql("UPDATE seedlot_entries SET win = 500 WHERE id = 'r1'");
  EXPECT_REFUSED(std::exception, house.play({"r1"}, word), "does not match its hash");
  EXPECT_REFUSED(std::exception, house.resume("r1", word), "does not match its hash");
}

TEST_P(Store, AnEditedNonceOrClientSeedIsNotDealtFromAndRotationMendsIt) {
  dealer house{address, patient()};
  int rounds = 0;
  for (const char* edit : {"next_nonce = 0", "next_nonce = 9", "client_seed = seal"}) {
    const secure::digest commitment = seat(house, "p1");
    for (int i = 0; i < 2; ++i)
      static_cast<void>(house.play({std::to_string(++rounds), "p1", 1, "", true}, word));
    sql(std::string{"UPDATE seedlot_secrets SET "} + edit);
    EXPECT_REFUSED(conflict, house.play({"next", "p1", 1, "", true}, word),
                   "not what the chain says");
    EXPECT_EQ(house.commit_seed("p1").next_nonce, 2);
    static_cast<void>(house.rotate_seed("p1", commitment));
  }
  expect_sound(rounds);
}

TEST_P(Store, ARevealedSeedThatIsPutBackIsNotActive) {
  dealer house{address, patient()};
  const secure::digest commitment = seat(house, "p1");
  const std::string revealed = house.rotate_seed("p1", commitment).revealed_seed;
  sql("UPDATE seedlot_secrets SET seal = $1, secret = $2, client_seed = $3",
      {sql_blob(commitment.bytes()), sql_blob(revealed), sql_blob("luck")});
  EXPECT_REFUSED(conflict, house.play({"r1", "p1", 1, "", true}, word), "has no server seed");
  EXPECT_NE(house.commit_seed("p1").commitment, commitment);
}

TEST_P(Store, AHeadThatIsNotTheLastEntryIsNotBuiltOn) {
  dealer house{address, patient()};
  static_cast<void>(house.play({"r1"}, word));
  static_cast<void>(dealer(address, patient()).play({"r2"}, word));
  sql("UPDATE seedlot_head SET hash = $1", {sql_blob(secure::sha256("").bytes())});
  EXPECT_REFUSED(store_error, house.play({"r3"}, word), "one was edited");
  EXPECT_EQ(entries().size(), 2U);
}

TEST_P(Store, ADealerUnderWhichABackupWasRestoredStaysStopped) {
  dealer first{address, patient()};
  static_cast<void>(first.play({"r1"}, word));
  save_copy();
  static_cast<void>(first.play({"shown"}, word));
  put_copy_back();
  EXPECT_REFUSED(store_error, first.play({"shown"}, word), "no longer holds the receipt");
  dealer second{address, patient()};
  for (const char* id : {"r2", "r3"}) static_cast<void>(second.play({id}, word));
  EXPECT_REFUSED(store_error, first.play({"shown"}, word), "no longer holds the receipt");
}

TEST_P(Store, ADealerNoticesARestoreThatOthersHaveAlreadyDealtPast) {
  dealer first{address, patient()};
  save_copy();
  static_cast<void>(first.play({"shown"}, word));
  put_copy_back();
  dealer second{address, patient()};
  for (const char* id : {"r2", "r3"}) static_cast<void>(second.play({id}, word));
  EXPECT_REFUSED(store_error, first.play({"shown"}, word), "no longer holds the receipt");
}

TEST_P(Store, AnOpenRoundWhoseSecretIsLostIsAFaultAndCanBeCancelled) {
  dealer house{address, patient()};
  const secure::digest commitment = seat(house, "p1");
  static_cast<void>(house.play({"keyed"}, ladder));
  static_cast<void>(house.decide({"keyed", 1, "more"}, ladder));
  static_cast<void>(house.play({"fair", "p1", 1, "", true}, ladder));
  sql("DELETE FROM seedlot_secrets WHERE kind = 'round'");

  EXPECT_TRUE(
      contains(live("verify JOURNAL").out, "FAILED: the open round 'fair' has lost its secret"));
  EXPECT_EQ(entries({.open_only = true}).size(), 2U);
  EXPECT_REFUSED(conflict, house.decide({"keyed", 2, "stop"}, ladder), "can only be cancelled");
  EXPECT_REFUSED(conflict, house.rotate_seed("p1", commitment), "the open round 'fair'");
  for (const char* id : {"keyed", "fair"})
    EXPECT_EQ(house.cancel(id, "lost").status, round_status::voided);
  EXPECT_EQ(entries({.open_only = true}).size(), 0U);
  expect_sound(0, 2);

  sql("DELETE FROM seedlot_secrets");
  EXPECT_TRUE(contains(live("verify JOURNAL").out, "server seed of player 'p1' is lost"));
}

}  // namespace seedlot::journal
