#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <set>
#include <stdexcept>
#include <string>

#include <seedlot/core/sampling.hpp>
#include <seedlot/core/shuffle.hpp>
#include <seedlot/sim/rng.hpp>
#include <seedlot/testing/scripted_engine.hpp>

#include "orders.hpp"

namespace seedlot::testing {
namespace {

TEST(Pick, GivesTheElementAtBelow) {
  std::vector<std::string> names{"a", "b", "c"};
  scripted_engine words{0, ~0ULL, 1ULL << 63};  // 0 is rejected for n = 3
  EXPECT_EQ(&pick(names, words), &names[2]);
  EXPECT_EQ(pick(std::vector(names), words), "b");
  static_assert(std::is_same_v<decltype(pick(std::vector(names), words)), std::string>);
  EXPECT_THROW((void)pick(std::vector<int>{}, words), std::invalid_argument);
  EXPECT_EQ(words.taken(), 3U);
}

TEST(Sample, IsTheEndOfAShuffleReadBackwardsWhateverHoldsTheDeck) {
  for (const std::size_t n : {0, 1, 2, 9, 25, 256, 257, 311, 312, 5000}) {
    for (const std::size_t k : {0, 1, 2, 8, 9, 24, 25, 256, 400, 5000}) {
      for (std::uint64_t seed = 0; seed < 20 && k <= n; ++seed) {
        std::vector<std::uint64_t> deck(n);
        std::iota(deck.begin(), deck.end(), 0);
        sim::rng source{seed};
        sim::rng twin{seed};
        shuffle(deck, twin);
        ASSERT_EQ(sample_indices(n, k, source), std::vector(deck.rbegin(), deck.rbegin() + k))
            << k << " of " << n;
      }
    }
  }
}

TEST(Sample, NeedsNoMemoryForTheItemsLeftOut) {
  // The same place is chosen every time, so each number but the first was moved there.
  scripted_engine words{std::vector<std::uint64_t>(100, 1)};
  const auto chosen = sample_indices(~0ULL, 100, words);
  EXPECT_EQ(chosen[0], 0U);
  for (std::size_t i = 1; i < chosen.size(); ++i) EXPECT_EQ(chosen[i], ~0ULL - i);
}

TEST(Sample, GivesEveryOrderedPairEquallyOften) {
  const std::vector<std::size_t> items{0, 1, 2, 3, 4};
  sim::rng source{1};
  EXPECT_TRUE(draws_pairs_by({1, 1, 1, 1, 1}, [&] { return sample(items, 2, source); }));
  EXPECT_FALSE(draws_pairs_by({1, 1, 1, 1, 1.06}, [&] { return sample(items, 2, source); }));
}

TEST(Sample, RefusesMoreThanThereAreBeforeDrawingOrAllocating) {
  scripted_engine none{};
  EXPECT_THROW((void)sample_indices(3, SIZE_MAX, none), std::invalid_argument);
  EXPECT_THROW((void)sample(std::string("abc"), 4, none), std::invalid_argument);
}

std::vector<std::size_t> kept_of(std::size_t n, std::uint64_t capacity, sim::rng& source) {
  reservoir<std::size_t> kept{capacity};
  for (std::size_t item = 0; item < n; ++item) kept.offer(item, source);
  return std::move(kept).items();
}

TEST(Reservoir, GivesEveryOrderedPairEquallyOften) {
  sim::rng source{1};
  for (const std::size_t n : {2, 3, 12}) {
    EXPECT_TRUE(draws_pairs_by(std::vector<double>(n, 1), [&] { return kept_of(n, 2, source); }));
  }
}

TEST(Reservoir, BeginsWithWhatASmallerOneHolds) {
  sim::rng source{2};
  const auto all = kept_of(100, ~0ULL, source);
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), 100U);
  for (const std::size_t capacity : {0, 1, 7, 100}) {
    sim::rng twin{2};
    EXPECT_EQ(kept_of(100, capacity, twin), std::vector(all.begin(), all.begin() + capacity));
    EXPECT_EQ(twin, source);
  }
}

TEST(Reservoir, AdmitsWhatOfferKeeps) {
  sim::rng source{3};
  sim::rng twin{3};
  reservoir<std::unique_ptr<std::size_t>> kept{5};
  for (std::size_t item = 0; item < 100; ++item) {
    if (auto* const place = kept.admit(source)) {
      EXPECT_EQ(*place, nullptr);
      *place = std::make_unique<std::size_t>(item);
    }
  }
  EXPECT_EQ(kept.seen(), 100U);
  const auto expected = kept_of(100, 5, twin);
  for (std::size_t i = 0; i < 5; ++i) EXPECT_EQ(*kept.items().at(i), expected[i]);
}

}  // namespace
}  // namespace seedlot::testing
