// Backups and restores, through the commands.
#include <atomic>
#include <thread>

#include "support/fixture.hpp"

namespace seedlot::journal {

TEST_P(Store, ARestoredCopyDealsNothingThatPlayersMayHaveSeen) {
  secure::digest commitment;
  {
    dealer house{address, patient()};
    commitment = seat(house, "p1");
    static_cast<void>(house.play({"fair", "p1", 1, "", true}, ladder));
    static_cast<void>(house.play({"keyed"}, ladder));
    static_cast<void>(house.play({"settled"}, word));
    if (on_postgresql()) save_copy();
    if (!on_postgresql()) {
      ASSERT_EQ(live("backup JOURNAL copy").status, 0);
    }
    static_cast<void>(house.decide({"fair", 1, "stop"}, ladder));
    static_cast<void>(house.rotate_seed("p1", commitment));
  }
  if (on_postgresql()) {
    put_copy_back();
  } else {
    address = folder / "copy";
    expect_sound(1, 0, 2);
    EXPECT_REFUSED(conflict, dealer{address}, "is a backup");
  }
  const receipt kept = reader{address}.head();
  const auto restored = live("restore JOURNAL");
  ASSERT_EQ(restored.status, 0) << restored.err;
  for (const std::string& part : {kept.text(), std::string{"'fair'"}, std::string{"'keyed'"}}) {
    EXPECT_TRUE(contains(restored.out, part));
  }

  dealer house{address, {.must_hold = kept}};
  EXPECT_REFUSED(conflict, house.play({"next", "p1", 1, "", true}, word), "has no server seed");
  EXPECT_NE(house.commit_seed("p1").commitment, commitment);
  EXPECT_EQ(house.decide({"keyed", 1, "more"}, ladder).status, round_status::voided);
  EXPECT_TRUE(house.play({"settled"}, word).repeated);
  EXPECT_EQ(sql("SELECT open_rounds FROM seedlot_head"), "0");
  expect_sound(1, 2);
}

TEST_P(File, ABackupFinishesUnderFullLoadAndIsConsistentAndPrivate) {
  dealer house{address, patient()};
  std::atomic<int> batches = 0;
  const std::jthread load{[&](const std::stop_token& stop) {
    for (std::vector<bet> bets(200); !stop.stop_requested(); ++batches) {
      for (bet& each : bets) each.id = new_round_id();
      static_cast<void>(house.play_batch(bets, ladder));
    }
  }};
  wait_until([&] { return batches > 10; });
  const receipt earlier = house.play({"earlier"}, word).receipt;
  const auto made = folder.run("umask 0; seedlot-live backup " + schema + " copy --json");
  ASSERT_EQ(made.status, 0) << made.err;
  EXPECT_EQ(folder.run("stat -c '%n %a' copy*").out, "copy 600\n");

  reader copy{folder / "copy"};
  const verify_report report = verify(copy, book, {.must_hold = earlier});
  EXPECT_FALSE(report.fault);
  EXPECT_TRUE(contains(made.out, report.head.text()));
}

TEST_P(File, ABackupReplacesNothingAndLeavesNothingIfItFails) {
  record_every_kind();
  folder.write("other-wal", "");
  const std::string before = folder.run("sha256sum *").out;
  EXPECT_TRUE(contains(live("backup JOURNAL " + schema).err, "exists"));
  EXPECT_TRUE(contains(live("backup JOURNAL other").err, "other-wal exists"));
  EXPECT_TRUE(contains(live("backup JOURNAL no/copy").err, "No such file"));
  EXPECT_EQ(
      folder.run("trap '' XFSZ; ulimit -f 33; seedlot-live backup " + schema + " copy").status, 2);
  EXPECT_EQ(folder.run("sha256sum *").out, before);
}

TEST_P(Server, ABackupOfPostgresqlIsLeftToItsOwnTool) {
  record_every_kind();
  EXPECT_TRUE(contains(live("backup JOURNAL copy").err, "pg_dump"));
}

TEST_P(Store, ADamagedCopyIsNotRestored) {
  static_cast<void>(dealer(address, patient()).play({"open"}, ladder));
  drop_guards();
  sql("UPDATE seedlot_entries SET win = 1");
  EXPECT_TRUE(contains(live("restore JOURNAL").err, "does not match its hash"));
  EXPECT_EQ(entries().size(), 1U);
}

}  // namespace seedlot::journal
