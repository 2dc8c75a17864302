#include <sys/stat.h>
#include <unistd.h>

#include <thread>

#include "store/schema.hpp"
#include "support/fixture.hpp"

namespace seedlot::journal {

TEST_P(Store, ReadingCreatesNothing) {
  EXPECT_REFUSED(std::invalid_argument, reader{address}, "there is no journal");
  EXPECT_REFUSED(std::invalid_argument, reader{address}, "there is no journal");
  EXPECT_EQ(folder.run("ls -A").out, "");
}

TEST_P(Store, ANewerFormatIsRefusedUntouched) {
  static_cast<void>(dealer{address, patient()}.play({"r1"}, word));
  if (!on_postgresql()) sql("PRAGMA journal_mode = DELETE");
  sql("UPDATE seedlot_head SET format = 2");
  const std::string before = folder.run("sha256sum *").out;
  EXPECT_REFUSED(std::invalid_argument, dealer{address}, "has format 2");
  EXPECT_REFUSED(std::invalid_argument, reader{address}, "has format 2");
  EXPECT_EQ(folder.run("sha256sum *").out, before);
  EXPECT_EQ(sql("SELECT format FROM seedlot_head"), "2");
}

TEST_P(Store, AWriterWaitsForTheHeadsLockOnlyAsLongAsItIsTold) {
  dealer house{address, {.patience = std::chrono::milliseconds{20}}};
  sql("BEGIN");
  sql("UPDATE seedlot_head SET format = format");
  EXPECT_REFUSED(store_error, house.play({"r1"}, word), "lock");
  sql("ROLLBACK");
  EXPECT_FALSE(house.play({"r1"}, word).repeated);
}

TEST_P(Store, NothingIsDealtIntoAJournalWhoseLastEntriesAreGone) {
  static_cast<void>(dealer{address, patient()}.play({"r1"}, word));
  drop_guards();
  sql("DELETE FROM seedlot_entries");
  EXPECT_REFUSED(conflict, dealer(address, patient()), "its entries end at 0");
}

TEST_P(Store, ADealerThatEndsWithItsThreadRecordsWhatItPlayed) {
  std::thread{[&] {
    thread_local std::optional<dealer> house;
    house.emplace(address, patient());
    static_cast<void>(house->start_play({"r1"}, word));
  }}.join();
  expect_sound(1);
}

TEST_P(File, TheLogIsCopiedIntoTheFileAndStartsAgain) {
  dealer house{address, patient()};
  for (int i = 0; i < 12; ++i) {
    std::vector<bet> bets(16, {.input = std::string(max_input_size, 'x')});
    for (bet& each : bets) each.id = new_round_id();
    static_cast<void>(house.play_batch(bets, word));
  }
  struct stat log {};
  ASSERT_EQ(::stat((address + "-wal").c_str(), &log), 0);
  EXPECT_LT(log.st_size, 6 << 20);
  expect_sound(12 * 16);
}

TEST_P(File, ReadingThroughALinkFindsTheLog) {
  {
    dealer house{address};
    static_cast<void>(house.play({"r1"}, word));
    ASSERT_EQ(
        folder.run("for f in *; do cp $f copy-$f; done; ln -s copy-" + schema + " link").status, 0);
  }
  const std::string listing = "sha256sum $(ls | grep -v shm)";
  const std::string before = folder.run(listing).out;
  address = folder / "link";
  expect_sound(1);
  EXPECT_TRUE(contains(folder.run("seedlot-live export link -o copy-" + schema + "-wal").err,
                       "the journal itself"));
  EXPECT_EQ(folder.run(listing).out, before);
}

TEST_P(File, AReaderWithoutWriteAccessNoticesADealerThatStartsAfterIt) {
  static_cast<void>(dealer{address}.play({"r1"}, word));
  ASSERT_EQ(folder.run("chmod 755 .; chmod 444 *").status, 0);
  const bool root = ::getuid() == 0;
  ASSERT_TRUE(!root || ::setreuid(65534, 0) == 0);
  reader records{address};
  ASSERT_TRUE(!root || ::setreuid(0, 0) == 0);
  EXPECT_TRUE(records.find_round("r1"));

  ASSERT_EQ(folder.run("chmod 644 *").status, 0);
  dealer house{address};
  static_cast<void>(house.play({"r2"}, word));
  EXPECT_REFUSED(store_error, records.find_round("r2"), "open it again");
}

TEST_P(File, ATableThatIsAViewOrHasNoOrderIsRefused) {
  record_every_kind();
  sql("ALTER TABLE seedlot_entries RENAME TO honest");
  sql("CREATE VIEW seedlot_entries AS SELECT * FROM honest");
  EXPECT_REFUSED(store_error, verified(), "view");
  sql("DROP VIEW seedlot_entries");
  sql("CREATE TABLE seedlot_entries AS SELECT a.* FROM honest a, honest b, honest c");
  sql("UPDATE seedlot_entries SET time = 1.5, sequence = 1.5 WHERE sequence < 14");
  EXPECT_REFUSED(store_error, entries(), "is damaged");
  EXPECT_REFUSED(store_error, entries({.from = 0}), "is damaged");
}

TEST_P(File, ItsFilesArePrivateAndLogAhead) {
  folder.write("touched", "");
  const mode_t mask = ::umask(0);
  for (const char* name : {"new", "touched"}) {
    address = folder / name;
    dealer house{address};
    static_cast<void>(house.play({"r1"}, word));
    EXPECT_EQ(folder.run(std::string{"stat -c %a "} + name + "*").out, "600\n600\n600\n");
  }
  ::umask(mask);
  EXPECT_EQ(sql("PRAGMA journal_mode"), "wal");
}

TEST_P(File, EveryWriterSyncsEachCommit) {
  const auto connection = detail::open_database(address, detail::access::create, {});
  connection->execute("PRAGMA synchronous = OFF", {});
  detail::attach_journal(*connection, detail::access::create);
  std::int64_t level = 0;
  connection->query("PRAGMA synchronous", {}, [&](detail::sql_row row) { level = row[0].integer; });
  EXPECT_EQ(level, 2);  // FULL
}

TEST_P(File, ReadingChangesNoByteAndLeavesNoFileBehind) {
  {
    dealer house{address};
    static_cast<void>(house.play({"r1"}, word));
    // A copy of a live journal is like one whose writer was killed.
    ASSERT_EQ(folder.run("for f in *; do cp $f copy-$f; done").status, 0);
  }
  const std::string listing = "ls; sha256sum $(ls | grep -v shm)";
  const std::string before = folder.run(listing).out;
  expect_sound(1);
  address = folder / ("copy-" + schema);
  expect_sound(1);
  EXPECT_EQ(folder.run(listing).out, before);
}

TEST_P(File, OtherFilesAreRefusedUntouched) {
  sql("CREATE TABLE accounts (name TEXT)");
  const std::string text = folder.write("game.toml", "name = \"not a journal\"\n");
  const std::string before = folder.run("sha256sum *; stat -c %a *").out;
  EXPECT_REFUSED(std::invalid_argument, dealer{address}, "a file of its own");
  EXPECT_REFUSED(std::invalid_argument, dealer{text}, "is not a journal");
  EXPECT_REFUSED(std::invalid_argument, reader{text}, "is not a journal");
  EXPECT_REFUSED(std::invalid_argument, dealer{folder.path()}, "is not a file");
  EXPECT_REFUSED(std::invalid_argument, dealer{""}, "is empty");
  EXPECT_REFUSED(store_error, dealer{folder / "no/folder"}, "No such file or directory");
  EXPECT_EQ(folder.run("sha256sum *; stat -c %a *").out, before);
}

TEST_P(File, APathIsAlwaysJustAPath) {
  address = folder / "a b%41?mode=memory#é";
  static_cast<void>(dealer{address}.play({"r1"}, word));
  EXPECT_EQ(folder.run("ls").out, "a b%41?mode=memory#é\n");
  expect_sound(1);
}

TEST_P(File, NothingIsDealtIntoADeletedFile) {
  dealer house{address};
  ASSERT_EQ(folder.run("rm *").status, 0);
  EXPECT_REFUSED(store_error, house.play({"r1"}, word), "moved or deleted");
}

}  // namespace seedlot::journal
