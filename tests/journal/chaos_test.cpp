// Three processes deal, decide and rotate seeds, often on the same ids, while a seeded series of
// faults befalls them and their store. SEEDLOT_FAULTS sets how many.
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <thread>

#include "support/dealing_process.hpp"
#include "support/fixture.hpp"

namespace seedlot::journal {
namespace {

/// Each series has a journal of its own, so that backups stay quick.
constexpr int faults_per_journal = 250;

void rotate(dealer& house, const std::string& player, const show_function& show) {
  const seed_state next = house.rotate_seed(player, house.commit_seed(player).commitment).next;
  if (next.client_seed.empty())
    show({.id = "seedlot:seed:" + next.commitment.hex(), .receipt = next.receipt});
}

void take_a_turn(dealer& house, std::minstd_rand& choices, int faults, const show_function& show) {
  const int stem = faults * 4 + static_cast<int>(choices() % 8);
  const std::string player = "p" + std::to_string(stem % 3);
  try {
    if (choices() % 8 == 0) {
      // A killed process's open round would hold the seed for good.
      for (int old = stem % 3 + 3 * std::max(0, stem / 3 - 40); old < stem - 16; old += 3) {
        try {
          show(house.cancel(std::to_string(old) + "e", "abandoned"));
        } catch (const conflict&) {
          continue;
        }
      }
      rotate(house, player, show);
    }
    house.set_client_seed(player, house.commit_seed(player).commitment, "luck");
    play_a_mixture(house, std::to_string(stem), show, player);
  } catch (const conflict& refusal) {
    // Another process may rotate the seed, hold it with an open round, or cancel the round.
    for (const char* fair : {"has no client seed", "not the active one", "depends on", "is void"}) {
      if (contains(refusal.what(), fair)) return;
    }
    throw;
  }
}

}  // namespace

/// In memory that all the processes share.
struct bulletin {
  std::atomic<int> faults = 0;
  std::atomic<int> file_reads_asked = 0;
  std::atomic<int> store_errors = 0;
  /// The highest sequence number that has been acknowledged, or a little less.
  std::atomic<std::int64_t> acknowledged = 0;
};

class Chaos : public JournalTest {
 protected:
  Chaos()
      : shared{*new (::mmap(nullptr, sizeof(bulletin), PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANONYMOUS, -1, 0)) bulletin} {}
  ~Chaos() override { ::munmap(&shared, sizeof(bulletin)); }

  void run_series(int faults) {
    address = new_address();
    shared.acknowledged = 0;
    static_cast<void>(dealer{address, patient()});
    if (on_postgresql()) {
      ASSERT_EQ(shell("CREATE TABLE disk (is_full int); CREATE FUNCTION fill_up() RETURNS trigger "
                      "LANGUAGE plpgsql AS $$ BEGIN IF EXISTS (SELECT FROM disk) THEN RAISE "
                      "disk_full; END IF; RETURN NULL; END $$; CREATE CONSTRAINT TRIGGER fill_up "
                      "AFTER UPDATE ON seedlot_head INITIALLY DEFERRED FOR EACH ROW EXECUTE "
                      "FUNCTION fill_up()")
                    .err,
                "");
    }
    for (int i = 0; i < 3; ++i) dealers_.push_back(start_dealer());
    for (int i = 0; i < faults && !HasFailure(); ++i, ++shared.faults) {
      for (dealing_process& each : dealers_) each.listen(i == 0 ? -1 : 0);
      std::this_thread::sleep_for(std::chrono::microseconds{dice_() % 5000});
      befall();
    }
    for (dealing_process& each : dealers_) stop(each);
    dealers_.clear();

    const std::vector<entry> all = entries();
    acknowledgements += expect_on_record(std::exchange(shown_, {}), all);
    for (const entry& record : all) rotations += record.kind == entry_kind::reveal ? 1 : 0;
    const verify_report report = verified();
    ASSERT_FALSE(report.fault) << report.fault->explanation;
  }

  bulletin& shared;
  std::size_t acknowledgements = 0;
  int rotations = 0;

 private:
  void befall() {
    dealing_process& victim = dealers_[dice_() % dealers_.size()];
    switch (dice_() % 20) {
      case 0:
        return restart_the_store();
      case 1:
      case 2:
        return back_up();
      case 3:
      case 4:
        return fill_the_disk();
      case 5:
      case 6:
      case 7:
        EXPECT_EQ(shell("SELECT count(*) FROM seedlot_entries").err, "");
        return;
      case 8:
        EXPECT_FALSE(verified().fault);
        return;
      default:
        if (!on_postgresql() && dice_() % 2 == 0) {
          ++shared.file_reads_asked;
        } else {
          stop(victim);
          victim = start_dealer();
        }
    }
  }

  dealing_process start_dealer() {
    const auto seed = dice_();
    return dealing_process{[&](const show_function& report) {
      std::signal(SIGXFSZ, SIG_IGN);
      std::minstd_rand choices{seed};
      const std::jthread reading{[&] { read_the_files_when_asked(); }};
      const show_function show = [&](const result& step) {
        report(step);
        if (step.receipt.sequence > shared.acknowledged)
          shared.acknowledged = step.receipt.sequence;
      };
      for (std::optional<dealer> house;;) {
        try {
          if (!house)
            house.emplace(address, patient(seed % 2 == 0 ? secure::chacha20() : secure::logged()));
          take_a_turn(*house, choices, shared.faults, show);
        } catch (const store_error& error) {
          if (error.code() == std::errc::state_not_recoverable) fail(error);
          ++shared.store_errors;
          std::this_thread::sleep_for(std::chrono::milliseconds{1});
        } catch (const std::exception& error) {
          fail(error);
        }
      }
    }};
  }

  [[noreturn]] static void fail(const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    ::_exit(1);
  }

  void read_the_files_when_asked() const {
    for (int done = shared.file_reads_asked;; done = shared.file_reads_asked) {
      wait_until([&] { return shared.file_reads_asked != done; });
      for (const char* suffix : {"", "-wal", "-shm"}) std::ifstream{address + suffix}.get();
    }
  }

  void stop(dealing_process& victim) {
    victim.kill();
    const int status = victim.finish(shown_);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) << "a dealer gave up";
  }

  /// SQLite has no server, so all its users die at once, and the next recovers the log.
  void restart_the_store() {
    if (on_postgresql()) {
      server().crash();
      server().start();
      return;
    }
    for (const dealing_process& each : dealers_) each.kill();
    for (dealing_process& each : dealers_) stop(each);
    for (dealing_process& each : dealers_) each = start_dealer();
  }

  void back_up() {
    if (on_postgresql()) return save_copy();
    const std::int64_t before = shared.acknowledged;
    const std::string copy = folder / "copy";
    const receipt head = backup(address, copy);
    EXPECT_GE(head.sequence, before);
    EXPECT_EQ(restore(copy).last_kept, head);
    std::filesystem::remove(copy);
  }

  /// PostgreSQL gets its own error for a full disk, raised at the commit.
  void fill_the_disk() {
    const auto set_full = [&](bool full) {
      if (on_postgresql()) {
        EXPECT_EQ(shell(full ? "INSERT INTO disk VALUES (1)" : "DELETE FROM disk").err, "");
        return;
      }
      const rlimit room{full ? 40'000 + dice_() % 100'000 : RLIM_INFINITY, RLIM_INFINITY};
      for (const dealing_process& each : dealers_)
        ::prlimit(each.id(), RLIMIT_FSIZE, &room, nullptr);
    };
    set_full(true);
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
    set_full(false);
  }

  std::minstd_rand dice_{12};
  std::vector<dealing_process> dealers_;
  std::string shown_;
};

INSTANTIATE_TEST_SUITE_P(, Chaos, ::testing::Values("sqlite", "postgresql"),
                         [](const auto& store) { return store.param; });

TEST_P(Chaos, NoAcknowledgedStepIsLostOrDealtTwice) {
  const char* setting = std::getenv("SEEDLOT_FAULTS");
  const int faults = setting != nullptr ? std::stoi(setting) : 150;
  while (shared.faults < faults && !HasFailure()) {
    run_series(std::min(faults_per_journal, faults - shared.faults));
  }
  std::printf("%d faults, %zu acknowledgements, %d rotations, %d store errors\n",
              shared.faults.load(), acknowledgements, rotations, shared.store_errors.load());
  EXPECT_GT(acknowledgements, 0U);
}

}  // namespace seedlot::journal
