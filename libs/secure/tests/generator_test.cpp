#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <numeric>
#include <set>
#include <thread>
#include <vector>

#include <seedlot/secure.hpp>

#include "refused_system_call.hpp"

namespace seedlot::secure {
namespace {

using sample = std::array<std::uint64_t, 16>;

template <class Engine>
sample sample_of(Engine&& source) {
  sample words{};
  for (std::uint64_t& word : words) word = source();
  return words;
}

sample sample_in_child(const std::function<sample()>& draw) {
  std::array<int, 2> ends{};
  EXPECT_EQ(pipe(ends.data()), 0);
  const pid_t child = fork();
  if (child == 0) {
    const sample words = draw();
    _exit(write(ends[1], words.data(), sizeof words) == sizeof words ? 0 : 1);
  }
  close(ends[1]);
  sample words{};
  EXPECT_EQ(read(ends[0], words.data(), sizeof words), ssize_t{sizeof words});
  close(ends[0]);
  waitpid(child, nullptr, 0);
  return words;
}

/// Draws once, forks twice, and draws in all three processes.
void expect_no_repeat_across_fork(const std::function<sample()>& draw) {
  std::set<std::uint64_t> seen{0};
  for (const sample& words : {draw(), sample_in_child(draw), sample_in_child(draw), draw()}) {
    for (const std::uint64_t word : words) EXPECT_TRUE(seen.insert(word).second) << word;
  }
}

void without_entropy(const std::function<void()>& action) {
  std::thread{[&] {
    testing::fail_entropy();
    action();
  }}.join();
}

/// What a reader of the process's memory would find: the generator starts with its batch's address.
std::vector<std::uint64_t> memory_of(const generator& source) {
  const std::uint64_t* batch = nullptr;
  std::memcpy(&batch, static_cast<const void*>(&source), sizeof batch);
  return {batch, batch + generator::reseed_interval};
}

TEST(Generator, NeverRepeatsAcrossFork) {
  generator source;
  ASSERT_TRUE(source.buffered());
  expect_no_repeat_across_fork([&] { return sample_of(source); });
  expect_no_repeat_across_fork([&] {
    sample words{};
    source.fill(words);
    return words;
  });
}

TEST(Generator, RoundsNeverRepeatAcrossFork) {
  expect_no_repeat_across_fork([] { return sample_of(chacha20().deal()); });
  expect_no_repeat_across_fork([] { return sample_of(logged().deal()); });
  expect_no_repeat_across_fork([] { return sample_of(deal_fair(server_seed::generate(), "", 0)); });
  auto open_round = logged().deal();
  expect_no_repeat_across_fork([&] { return sample_of(open_round); });
}

TEST(Generator, KeepsNothingWhereAForkCannotBeDetected) {
  for (const int answer : {EINVAL, 0}) {  // an old kernel; an emulator that accepts any advice
    std::thread{[answer] {
      testing::refuse_system_call(SYS_madvise, answer);
      generator source;
      EXPECT_FALSE(source.buffered());
      expect_no_repeat_across_fork([&] { return sample_of(source); });
      sample words{};
      source.fill(words);
      EXPECT_EQ(std::count(words.begin(), words.end(), 0U), 0);
      EXPECT_EQ(memory_of(source), std::vector<std::uint64_t>(generator::reseed_interval));
    }}.join();
  }
}

TEST(Generator, WipesWhatItHandsOut) {
  generator source;
  (void)source();
  const auto before = memory_of(source);
  sample taken = sample_of(source);
  source.fill(std::span{taken}.first(8));
  const auto after = memory_of(source);
  for (const std::uint64_t word : taken) {
    EXPECT_EQ(std::count(before.begin(), before.end(), word), 1);
    EXPECT_EQ(std::count(after.begin(), after.end(), word), 0);
  }
  source.refresh();
  EXPECT_EQ(memory_of(source), std::vector<std::uint64_t>(generator::reseed_interval));
}

TEST(Generator, NeedsNewEntropyAtTheStatedIntervalAndRecovers) {
  generator source;
  (void)source();
  without_entropy([&] {
    for (std::size_t i = 1; i < generator::reseed_interval; ++i) EXPECT_NE(source(), 0U);
    EXPECT_THROW((void)source(), entropy_error);
    EXPECT_THROW((void)source(), entropy_error);
  });
  EXPECT_NE(source(), 0U);
}

TEST(Generator, NothingIsDealtWhenEntropyFails) {
  without_entropy([] {
    generator source;
    std::vector<std::uint64_t> words(5000);
    EXPECT_THROW((void)below(source, 37), entropy_error);
    EXPECT_THROW(source.fill(words), entropy_error);
    EXPECT_THROW((void)chacha20().deal(), entropy_error);
    EXPECT_THROW((void)server_seed::generate(), entropy_error);
    auto round = logged().deal();
    EXPECT_FALSE(round.failed());
    EXPECT_THROW((void)round(), entropy_error);
    EXPECT_TRUE(round.failed());
    EXPECT_EQ(round.draws(), 0U);
    EXPECT_EQ(round.material(), "");
  });
}

TEST(Generator, FillsOfAnySizeGiveDistinctBalancedWords) {
  generator source;
  std::vector<std::uint64_t> all;
  for (const std::size_t size : {0, 1, 1022, 3, 1024, 1025, 1023, 5000}) {
    std::vector<std::uint64_t> words(size);
    generate_random(words, source);
    all.insert(all.end(), words.begin(), words.end());
    all.push_back(source());
  }
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), all.size());
  double ones = 0;
  for (const std::uint64_t word : all) ones += std::popcount(word);
  // Eight standard deviations.
  EXPECT_NEAR(ones / static_cast<double>(all.size()), 32, 0.34);
}

TEST(Generator, WorksWithDistributionsAndShuffle) {
  generator source;
  std::vector<int> rolls(6000);
  generate_random(rolls, source, uniform_int_distribution<int>{1, 6});
  for (int face = 1; face <= 6; ++face) {
    EXPECT_NEAR(static_cast<double>(std::count(rolls.begin(), rolls.end(), face)), 1000, 240);
  }
  std::vector<int> deck(52);
  std::iota(deck.begin(), deck.end(), 0);
  seedlot::shuffle(deck, source);
  EXPECT_FALSE(std::is_sorted(deck.begin(), deck.end()));
}

TEST(Generator, RoundsCanStillBeDealtWhileAThreadExits) {
  struct deals_last {
    std::set<std::uint64_t>& seen;
    void deal() const { seen.insert({chacha20().deal()(), logged().deal()()}); }
    ~deals_last() { deal(); }
  };
  std::set<std::uint64_t> seen;
  std::thread{[&] {
    thread_local const deals_last dealer{seen};
    dealer.deal();
  }}.join();
  EXPECT_EQ(seen.size(), 4U);
}

TEST(OsEntropy, FillsMoreThanOneSystemCallGives) {
  std::vector<std::uint64_t> words(1000);
  os_entropy(std::as_writable_bytes(std::span{words}));
  EXPECT_EQ(std::set(words.begin(), words.end()).size(), words.size());
}

}  // namespace
}  // namespace seedlot::secure
