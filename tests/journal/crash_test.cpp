#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <random>
#include <thread>

#include "support/dealing_process.hpp"
#include "support/fixture.hpp"

namespace seedlot::journal {

/// Ends what the crashes left open, and expects every round to replay.
class Crash : public JournalTest {
 protected:
  void SetUp() override {
    JournalTest::SetUp();
    if (IsSkipped()) return;
    dealer house{address, patient()};
    commitment_ = seat(house, "p1");
  }

  void expect_recovery(const std::string& shown, std::size_t least_shown) {
    EXPECT_GE(expect_on_record(shown, entries()), least_shown);
    dealer house{address, patient()};
    for (const entry& open : reader{address}.open_rounds()) {
      const result last = house.resume(open.id, ladder);
      EXPECT_EQ(house.decide({open.id, last.step + 1, "stop"}, ladder).outcome, last.outcome);
    }
    static_cast<void>(house.rotate_seed("p1", commitment_));
    const verify_report report = verified();
    ASSERT_FALSE(report.fault) << report.fault->explanation;
    EXPECT_EQ(report.replayed, report.rounds);
  }

 private:
  secure::digest commitment_;
};

INSTANTIATE_TEST_SUITE_P(, Crash, ::testing::Values("sqlite", "postgresql"),
                         [](const auto& store) { return store.param; });

TEST_P(Crash, KillsAtRandomMomentsLoseNoShownRound) {
  const char* setting = std::getenv("SEEDLOT_KILLS");
  const std::size_t kills = setting != nullptr ? std::stoul(setting) : 20;
  std::minstd_rand moments{6};
  std::string shown;
  for (std::size_t kill = 0; kill < kills; ++kill) {
    dealing_process child{[&](const show_function& show) {
      dealer house{address, patient(kill % 2 == 0 ? secure::chacha20() : secure::logged())};
      const auto deal = [&] {
        for (;;) play_a_mixture(house, new_round_id(), show);
      };
      const std::jthread second{deal};
      deal();
    }};
    if (kill % 5 != 0) child.listen();  // the others may die while opening the journal
    std::this_thread::sleep_for(std::chrono::microseconds{moments() % 10'000});
    child.kill();
    const int status = child.finish(shown);
    ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
  }
  expect_recovery(shown, kills / 2);
}

TEST_P(Crash, FourProcessesRacingOnTheSameIdsAllShowTheSameOutcomes) {
  std::vector<dealing_process> children;
  children.reserve(4);
  for (int i = 0; i < 4; ++i) {
    children.emplace_back([&](const show_function& show) {
      dealer house{address, patient()};
      for (int stem = 0; stem < 15; ++stem) play_a_mixture(house, std::to_string(stem), show);
    });
  }
  std::string shown;
  for (dealing_process& child : children) EXPECT_EQ(child.finish(shown), 0);
  expect_recovery(shown, std::size_t{4} * 15 * 7);
  EXPECT_EQ(verified().rounds, 15 * 5);
}

// SQLite meets a limit on the size of its files, and PostgreSQL its own error for a full disk,
// raised at the commit. The same dealer then carries on with the round that failed.
TEST_P(Crash, AFullDiskShowsNothingUnrecordedAndDealingCarriesOnAfterIt) {
  if (on_postgresql()) {
    sql("CREATE SEQUENCE rows_written");
    sql("CREATE FUNCTION fill_up() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "IF nextval('rows_written') % 11 = 0 THEN RAISE disk_full; END IF; RETURN NULL; END $$");
    sql("CREATE CONSTRAINT TRIGGER fill_up AFTER INSERT ON seedlot_entries INITIALLY DEFERRED "
        "FOR EACH ROW EXECUTE FUNCTION fill_up()");
  }
  dealing_process child{[&](const show_function& show) {
    dealer house{address, patient()};
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit room{100'000, RLIM_INFINITY};
    for (int failures = 0, stem = 0; failures < 14;) {
      if (!on_postgresql()) ::setrlimit(RLIMIT_FSIZE, &room);
      try {
        play_a_mixture(house, std::to_string(stem), show);
        if (++stem > 100) throw std::runtime_error{"the disk never filled up"};
      } catch (const store_error&) {
        ++failures;
        room.rlim_cur += 50'000;
      }
    }
  }};
  std::string shown;
  EXPECT_EQ(child.finish(shown), 0);
  if (on_postgresql()) sql("DROP TRIGGER fill_up ON seedlot_entries");
  expect_recovery(shown, 14);
}

TEST_P(Crash, ADealerRefusesToCrossAFork) {
  auto house = std::make_unique<dealer>(address, patient());
  dealing_process child{[&](const show_function& /*show*/) {
    if (!refused<std::logic_error>([&] { static_cast<void>(house->play({"r1"}, word)); }, "fork")) {
      throw std::runtime_error{"the child dealt"};
    }
    house.reset();
  }};
  std::string shown;
  EXPECT_EQ(child.finish(shown), 0);
  EXPECT_FALSE(house->play({"r1"}, word).repeated);
  expect_sound(1);
}

TEST_P(Crash, AChildCannotUseItsParentsReaderOrReopenAFileThatItsParentHadOpen) {
  static_cast<void>(dealer{address, patient()}.play({"r1"}, word));
  auto records = std::make_unique<reader>(address);
  dealing_process child{[&](const show_function& /*show*/) {
    const auto stopped = [](const std::function<void()>& action) -> bool {
      return refused<std::logic_error>(action, "fork");
    };
    bool right = stopped([&] { static_cast<void>(records->find_round("r1")); });
    records.reset();
    right = right && (on_postgresql() ? reader{address}.find_round("r1").has_value()
                                      : stopped([&] { static_cast<void>(dealer{address}); }));
    if (!right) throw std::runtime_error{"the child went on"};
  }};
  std::string shown;
  EXPECT_EQ(child.finish(shown), 0);
  EXPECT_TRUE(records->find_round("r1"));
}

}  // namespace seedlot::journal
