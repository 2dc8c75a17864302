#include <gtest/gtest.h>
#include <lfrng.h>

#include <cstring>

#include <seedlot/sim/xoshiro256.hpp>

namespace {

LfRng seeded(uint64_t seed) {
  LfRng rng;
  EXPECT_EQ(lf_rng_seed(&rng, seed), 0);
  return rng;
}

bool same(const LfRng& a, const LfRng& b) { return std::memcmp(&a, &b, sizeof a) == 0; }

TEST(Lfrng, StartsFromSplitMixAndGivesXoshiro) {
  LfRng rng = seeded(42);
  seedlot::sim::splitmix64 seeder{42};
  for (const uint64_t word : rng.s) EXPECT_EQ(word, seeder());
  seedlot::sim::xoshiro256ss twin{42};
  for (int i = 0; i < 100; ++i) {
    uint64_t word = 0;
    ASSERT_EQ(lf_rng_next_u64(&rng, &word), 0);
    ASSERT_EQ(word, twin());
  }
}

TEST(Lfrng, APowerOfTwoTakesOneWord) {
  for (int bits = 0; bits < 64; ++bits) {
    LfRng ranged = seeded(bits);
    LfRng plain = ranged;
    uint64_t value = 0;
    uint64_t word = 0;
    ASSERT_EQ(lf_rng_next_range(&ranged, 1ULL << bits, &value), 0);
    ASSERT_EQ(lf_rng_next_u64(&plain, &word), 0);
    EXPECT_EQ(value, word % (1ULL << bits));
    EXPECT_TRUE(same(ranged, plain));
  }
}

TEST(Lfrng, AFailureChangesNothing) {
  LfRng rng = seeded(1);
  LfRng zero{};
  uint64_t out = 99;
  EXPECT_EQ(lf_rng_seed(nullptr, 1), -1);
  EXPECT_EQ(lf_rng_next_u64(nullptr, &out), -1);
  EXPECT_EQ(lf_rng_next_u64(&rng, nullptr), -1);
  EXPECT_EQ(lf_rng_next_u64(&zero, &out), -1);
  EXPECT_EQ(lf_rng_next_range(nullptr, 6, &out), -1);
  EXPECT_EQ(lf_rng_next_range(&rng, 6, nullptr), -1);
  EXPECT_EQ(lf_rng_next_range(&rng, 0, &out), -1);
  EXPECT_EQ(lf_rng_next_range(&zero, 6, &out), -1);
  EXPECT_EQ(out, 99U);
  EXPECT_TRUE(same(rng, seeded(1)));
  EXPECT_TRUE(same(zero, LfRng{}));
}

}  // namespace
