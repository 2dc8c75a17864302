#include <barrier>
#include <thread>

#include <gtest/gtest.h>

#include <seedlot/runner.hpp>

namespace seedlot::runner {
namespace {

// Writes down its merges, so equal text means an equal tree.
struct merge_log {
  static constexpr std::uint64_t leaf_rounds = 2;

  void merge(const merge_log& later) { text = "(" + text + " " + later.text + ")"; }
  [[nodiscard]] std::string save() const { return text; }
  void load(std::string_view saved) { text = saved; }

  std::string text;
};

std::string logged(const plan& rounds, const options& how) {
  const auto note = [](sim::rng&, std::uint64_t id, merge_log& log) {
    log.text += (log.text.empty() ? "" : "+") + std::to_string(id);
  };
  return run(rounds, merge_log{}, note, how).total.text;
}

struct real_sum {
  void merge(const real_sum& later) { value += later.value; }

  double value = 0;
};

void add_real(sim::rng& source, std::uint64_t, real_sum& sum) {
  sum.value += 1 / (1 - unit(source));
}
void add_word(sim::rng& source, std::uint64_t, exact_sum& sum) { sum.add(source()); }

// Ranks as threads of this process.
class thread_ranks {
 public:
  explicit thread_ranks(std::size_t size)
      : messages_(size), meeting_(static_cast<std::ptrdiff_t>(size)) {}

  void run(const std::function<void(cluster&)>& each) {
    std::vector<std::jthread> threads;
    for (std::size_t rank = 0; rank < messages_.size(); ++rank) {
      threads.emplace_back([&, rank] {
        member self{*this, rank};
        each(self);
      });
    }
  }

 private:
  struct member final : cluster {
    member(thread_ranks& owner, std::size_t place) : all(owner), index(place) {}

    [[nodiscard]] std::size_t rank() const override { return index; }
    [[nodiscard]] std::vector<std::string> exchange(const std::string& message) override {
      all.messages_[index] = message;
      all.meeting_.arrive_and_wait();
      std::vector<std::string> received = all.messages_;
      all.meeting_.arrive_and_wait();
      return received;
    }

    thread_ranks& all;
    std::size_t index;
  };

  std::vector<std::string> messages_;
  std::barrier<> meeting_;
};

TEST(Run, EachRoundHasItsOwnChildStreamOrIsSeededWithItsId) {
  EXPECT_EQ(round_engine({.seed = 42}, 7), sim::rng{42}.split(7));
  const std::uint64_t child = sim::rng{42}.child_seed(7);
  EXPECT_EQ(round_engine<sim::pcg32>({.seed = 42}, 7), sim::pcg32{child});
  EXPECT_EQ(round_engine<sim::mulberry32>({.seed = 42}, 7), sim::mulberry32{child & 0xffffffff});
  const plan direct{.seed = 42, .seeding = seeding::direct};
  EXPECT_EQ(round_engine<sim::mulberry32>(direct, 7), sim::mulberry32{7});
}

TEST(Run, TwoHundredRoundsOnThreeThreadsAreEachPlayedOnce) {
  exact_sum expected;
  for (int id = 5; id < 205; ++id) expected.add(sim::rng{9}.split(id)());
  const auto done =
      run({.seed = 9, .rounds = 200, .first = 5}, exact_sum{}, add_word, {.threads = 3});
  EXPECT_EQ(done.rounds, 200U);
  EXPECT_EQ(done.total.to_string(), expected.to_string());
}

TEST(Run, TheMergeTreeFollowsAbsoluteIds) {
  EXPECT_EQ(logged({.rounds = 12, .first = 3}, {.threads = 2}),
            "((3 (4+5 6+7)) ((8+9 10+11) (12+13 14)))");
  EXPECT_EQ(logged({.rounds = 3, .first = ~std::uint64_t{2}}, {}),
            "(18446744073709551613 18446744073709551614+18446744073709551615)");
  EXPECT_EQ(logged({}, {}), "");
  EXPECT_THROW(logged({.rounds = 4, .first = ~std::uint64_t{2}}, {}), std::invalid_argument);
}

TEST(Run, TheTreeIsTheSameOnAnyThreadsAndRanks) {
  sim::rng choices{1};
  for (int trial = 0; trial < 40; ++trial) {
    const plan rounds{.rounds = 1 + below(choices, 1500), .first = below(choices, 5000)};
    const std::string expected = logged(rounds, {.threads = 1});
    const auto threads = static_cast<unsigned>(2 + trial % 4);
    ASSERT_EQ(logged(rounds, {.threads = threads}), expected);
    thread_ranks{threads - 1}.run([&](cluster& ranks) {
      EXPECT_EQ(logged(rounds, {.threads = 2, .cluster = &ranks}), expected);
    });
  }
}

TEST(Run, FloatingPointSumsHaveTheSameBits) {
  const plan rounds{.seed = 3, .rounds = 100'003, .first = 77};
  const auto bits = [&](const options& how) {
    return std::bit_cast<std::uint64_t>(run(rounds, real_sum{}, add_real, how).total.value);
  };
  const std::uint64_t expected = bits({.threads = 1});
  EXPECT_EQ(bits({.threads = 2}), expected);
  EXPECT_EQ(bits({.threads = 7}), expected);
  thread_ranks{3}.run([&](cluster& ranks) { EXPECT_EQ(bits({.cluster = &ranks}), expected); });
}

// Counts the accumulators alive at once.
struct counted_total {
  static inline std::atomic<int> alive = 0;
  static inline std::atomic<bool> crowded = false;

  counted_total() { crowded = ++alive > 200 || crowded; }
  counted_total(const counted_total&) : counted_total() {}
  ~counted_total() { --alive; }
  void merge(const counted_total&) {}
};

TEST(Run, MemoryDoesNotGrowWithTheRounds) {
  const auto nothing = [](sim::rng&, std::uint64_t, counted_total&) {};
  EXPECT_EQ(run({.rounds = 1'000'000}, counted_total{}, nothing, {.threads = 3}).rounds,
            1'000'000U);
  EXPECT_FALSE(counted_total::crowded);
}

void expect_lowest_failure(const options& how) {
  const auto failing = [](sim::rng&, std::uint64_t id, exact_sum&) {
    if (id == 1000) std::this_thread::sleep_for(std::chrono::milliseconds{30});
    if (id >= 1000) throw std::domain_error("too high");
  };
  try {
    static_cast<void>(run({.rounds = 1'000'000}, exact_sum{}, failing, how));
    ADD_FAILURE() << "no exception";
  } catch (const round_error& error) {
    EXPECT_EQ(error.id(), 1000U);
    EXPECT_STREQ(error.what(), "round 1000: too high");
    if (how.cluster != nullptr) return;
    EXPECT_THROW(std::rethrow_exception(error.cause()), std::domain_error);
  }
}

TEST(Run, AnExceptionNamesTheLowestFailingRound) {
  expect_lowest_failure({.threads = 1});
  expect_lowest_failure({.threads = 4});
  thread_ranks{3}.run(
      [](cluster& ranks) { expect_lowest_failure({.threads = 2, .cluster = &ranks}); });
}

void expect_clean_stop(cluster* ranks) {
  std::atomic<bool> stop = false;
  const auto progress = [&](std::uint64_t done) {
    stop = done > 500 && (ranks == nullptr || ranks->rank() == 1);
  };
  const plan endless{.seed = 1, .rounds = std::uint64_t{1} << 60, .first = 11};
  const auto stopped = run(endless, real_sum{}, add_real, {2, &stop, progress, ranks});
  ASSERT_GT(stopped.rounds, 500U);
  const plan played{endless.seed, stopped.rounds, endless.first};
  EXPECT_EQ(stopped.total.value, run(played, real_sum{}, add_real).total.value);
}

TEST(Run, AStoppedRunEqualsAShorterOne) {
  expect_clean_stop(nullptr);
  thread_ranks{2}.run([](cluster& ranks) { expect_clean_stop(&ranks); });
}

TEST(Run, RanksThatDisagreeAreRefused) {
  thread_ranks{2}.run([](cluster& ranks) {
    EXPECT_THROW(logged({.seed = ranks.rank(), .rounds = 9}, {.cluster = &ranks}),
                 std::invalid_argument);
  });
}

TEST(Run, WarnsOfAShortCycleAndOfRelatedSeeds) {
  EXPECT_FALSE(independence_warning("mulberry32", {}, 1e6));
  EXPECT_FALSE(independence_warning("pcg32", {}, 5e9));
  EXPECT_TRUE(independence_warning("pcg32", {.seeding = seeding::direct}, 1));
  EXPECT_FALSE(independence_warning("xoshiro256ss", {.seeding = seeding::direct}, 5e9));
  EXPECT_NE(independence_warning("mulberry32", {}, 5e9).value().find("xoshiro256ss"),
            std::string::npos);
}

}  // namespace
}  // namespace seedlot::runner
