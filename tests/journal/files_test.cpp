// What other programs, and the dealer's own, do to an SQLite journal's files.
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "support/dealing_process.hpp"
#include "support/fixture.hpp"

namespace seedlot::journal {
namespace {

void deal_large_rounds(dealer& house, int count) {
  std::vector<bet> bets(static_cast<std::size_t>(count),
                        {.input = std::string(max_input_size, 'x')});
  for (bet& each : bets) each.id = new_round_id();
  for (const pending& step : house.play_batch(bets, testing::word_game()))
    static_cast<void>(step.get());
}

}  // namespace

TEST_P(File, ADealerWhoseProcessReadsItsFilesLosesNoRound) {
  dealing_process child{[&](const show_function& show) {
    dealer house{address, patient()};
    show(house.play({"first"}, word));
    for (const char* suffix : {"", "-wal", "-shm"}) testing::read_file(address + suffix);
    save_copy();
    for (int i = 0; i < 100; ++i) show(house.play({std::to_string(i)}, word));
    ::raise(SIGKILL);
  }};
  std::string shown;
  EXPECT_TRUE(WIFSIGNALED(child.finish(shown)));
  EXPECT_EQ(expect_on_record(shown, entries()), 101U);
}

TEST_P(File, TheWriteLockOutlastsAReadOfTheFiles) {
  static_cast<void>(dealer{address}.play({"r1"}, word));
  sql("BEGIN IMMEDIATE");
  for (const char* suffix : {"", "-wal", "-shm"}) testing::read_file(address + suffix);
  EXPECT_TRUE(contains(folder.run("sqlite3 " + schema + " 'BEGIN IMMEDIATE'").err, "locked"));
  sql("ROLLBACK");
  EXPECT_EQ(folder.run("sqlite3 " + schema + " 'BEGIN IMMEDIATE'").status, 0);
}

TEST_P(File, AForkedChildDoesNotKeepItsDeadParentsLock) {
  static_cast<void>(dealer{address}.play({"r1"}, word));
  std::array<int, 2> hold{};
  ASSERT_EQ(::pipe(hold.data()), 0);
  const pid_t parent = ::fork();
  if (parent == 0) {
    sql("BEGIN IMMEDIATE");
    char none = 0;
    ::close(hold[1]);
    ::_exit(::fork() == 0 ? static_cast<int>(::read(hold[0], &none, 1)) : 0);
  }
  ::waitpid(parent, nullptr, 0);
  EXPECT_NO_THROW(static_cast<void>(dealer{address}.play({"r2"}, word)));
  for (const int end : hold) ::close(end);
}

TEST_P(File, NothingIsAcknowledgedIntoALogThatHasLostItsName) {
  for (const char* suffix : {"-wal", "-shm"}) {
    address = new_address();
    {
      dealer house{address};
      static_cast<void>(house.play({"r1"}, word));
      ASSERT_EQ(::unlink((address + suffix).c_str()), 0);
      EXPECT_REFUSED(store_error, house.play({"r2"}, word), "moved or deleted");
    }
    expect_sound(1);
  }
}

TEST_P(File, NothingIsAcknowledgedIntoALogThatWasEmptied) {
  dealer house{address};
  static_cast<void>(house.play({"r1"}, word));
  ASSERT_EQ(::truncate((address + "-wal").c_str(), 0), 0);
  EXPECT_THROW(static_cast<void>(house.play({"r2"}, word)), store_error);
}

TEST_P(File, NothingIsDealtIntoAFileThatACopyHasOverwritten) {
  for (const char* tool : {".backup saved", "VACUUM INTO 'saved'"}) {
    address = new_address();
    {
      dealer house{address};
      deal_large_rounds(house, 1);
      ASSERT_EQ(shell(tool).status, 0);
      deal_large_rounds(house, 80);
      deal_large_rounds(house, 1);
      ASSERT_EQ(folder.run("cp saved " + schema).status, 0);
      for (int i = 0; i < 2; ++i)
        EXPECT_THROW(static_cast<void>(house.play({"r2"}, word)), store_error);
    }
    EXPECT_EQ(folder.run("cmp saved " + schema + " && rm saved").status, 0);
  }
  EXPECT_REFUSED(store_error, dealer{address}, "belongs to a file that");
  ASSERT_EQ(folder.run("rm " + schema + "-*").status, 0);
  expect_sound(1);
}

TEST_P(File, ADealerCarriesOnAfterUpkeepByTheShell) {
  dealer house{address, patient()};
  deal_large_rounds(house, 1);
  int rounds = 1;
  for (const char* upkeep : {"CREATE TABLE notes AS SELECT zeroblob(1e7)", "DROP TABLE notes",
                             "VACUUM", "ANALYZE", "REINDEX"}) {
    ASSERT_EQ(shell(std::string{upkeep} + "; PRAGMA wal_checkpoint(TRUNCATE)").status, 0);
    EXPECT_FALSE(house.play({upkeep}, word).repeated);
    ++rounds;
  }
  expect_sound(rounds);
}

TEST_P(File, NoSecretIsWrittenToAFileThatEveryoneCanRead) {
  static_cast<void>(dealer{address}.play({"r1"}, word));
  ASSERT_EQ(folder.run("chmod 644 *").status, 0);
  dealer house{address};
  EXPECT_EQ(folder.run("stat -c %a *").out, "640\n640\n640\n");
  ASSERT_EQ(folder.run("chmod 666 *").status, 0);
  static_cast<void>(house.commit_seed("p1"));
  EXPECT_EQ(folder.run("stat -c %a *").out, "660\n660\n660\n");
}

TEST_P(File, AJournalThatWasReadOnlyDealsOnceItIsWritableAgain) {
  dealing_process child{[&](const show_function& show) {
    constexpr uid_t nobody = 65534;
    if (::getuid() == 0 &&
        (::chown(folder.path().c_str(), nobody, nobody) != 0 || ::setuid(nobody) != 0)) {
      throw std::runtime_error{"cannot stop being root"};
    }
    show(dealer{address}.play({"r1"}, word));
    ::chmod(address.c_str(), 0400);
    if (!refused<store_error>([&] { static_cast<void>(dealer{address}.play({"r2"}, word)); }, "")) {
      throw std::runtime_error{"it dealt into a read-only file"};
    }
    // The shell leaves read-only side files behind too.
    static_cast<void>(shell("SELECT count(*) FROM seedlot_entries"));
    ::chmod(address.c_str(), 0600);
    show(dealer{address}.play({"r2"}, word));
  }};
  std::string shown;
  EXPECT_EQ(child.finish(shown), 0);
  EXPECT_EQ(expect_on_record(shown, entries()), 2U);
}

}  // namespace seedlot::journal
