#include <gtest/gtest.h>

#include <cfloat>
#include <cmath>

#include <seedlot/core.hpp>
#include <seedlot/testing/scripted_engine.hpp>

namespace seedlot {
namespace {

template <class Distribution>
auto value_at(const Distribution& distribution, std::uint64_t word) {
  testing::scripted_engine one_word{word};
  return distribution(one_word);
}

TEST(UniformReal, NeverGivesTheUpperBound) {
  EXPECT_EQ(value_at(uniform_real_distribution<float>{}, ~0ULL), 1 - 0x1p-24F);
  EXPECT_EQ(value_at(uniform_real_distribution{}, ~0ULL), 1 - 0x1p-53);
  EXPECT_EQ(value_at(uniform_real_distribution{1.0, 1 + 0x1p-40}, ~0ULL), 1 + 0x1p-40 - 0x1p-52);
  EXPECT_EQ(value_at(uniform_real_distribution{-5e-324, 0.0}, ~0ULL), -5e-324);
}

TEST(UniformReal, SpansARangeWhoseWidthOverflows) {
  const uniform_real_distribution vast{-1e308, 1e308};
  EXPECT_EQ(value_at(vast, 0), -1e308);
  EXPECT_EQ(value_at(vast, 1ULL << 63), 0);
  EXPECT_GT(value_at(vast, ~0ULL), 0.99e308);
  EXPECT_LT(value_at(vast, ~0ULL), 1e308);
}

TEST(UnitFloatPairs, AreTheTop24BitsOfEachHalf) {
  using pair = std::array<float, 2>;
  EXPECT_EQ(value_at(unit_float_pairs{}, 0x8000'00ff'0000'01ff), (pair{0.5F, 0x1p-24F}));
  EXPECT_EQ(value_at(unit_float_pairs{}, 0x0000'00ff'ffff'ffff), (pair{0, 1 - 0x1p-24F}));
  EXPECT_EQ(value_at(unit_float_pairs{}, 0xffff'ffff'0000'00ff), (pair{1 - 0x1p-24F, 0}));
}

TEST(Bernoulli, IsUnitBelowP) {
  EXPECT_FALSE(value_at(bernoulli_distribution{0}, 0));
  EXPECT_TRUE(value_at(bernoulli_distribution{5e-324}, 0));
  EXPECT_TRUE(value_at(bernoulli_distribution{0.25}, (1ULL << 62) - 1));
  EXPECT_FALSE(value_at(bernoulli_distribution{0.25}, 1ULL << 62));
  EXPECT_TRUE(value_at(bernoulli_distribution{1}, ~0ULL));
}

TEST(Ziggurat, TheTailTakesOneWordAndStaysFinite) {
  constexpr std::uint64_t in_tail = ~0ULL << 11;
  EXPECT_GT(value_at(normal_distribution{}, in_tail), 4);
  EXPECT_LT(value_at(normal_distribution{}, in_tail | 1024), -4);
  EXPECT_GT(value_at(exponential_distribution{}, in_tail), 10);
  EXPECT_EQ(value_at(normal_distribution{1e308, 1e308}, in_tail), DBL_MAX);
  EXPECT_EQ(value_at(normal_distribution{3e38F, 3e38F}, in_tail), FLT_MAX);
  EXPECT_EQ(value_at(exponential_distribution{5e-324}, in_tail), DBL_MAX);
}

TEST(Reals, AFloatIsTheRoundedDouble) {
  for (std::uint64_t i = 1; i < 1000; ++i) {
    const std::uint64_t word = i * 0x9e3779b97f4a7c15;
    ASSERT_EQ(value_at(normal_distribution{1.5F, 3.0F}, word),
              static_cast<float>(value_at(normal_distribution{1.5, 3.0}, word)));
  }
}

TEST(Reals, AccessorsReturnTheParameters) {
  EXPECT_EQ(normal_distribution(1.5F, 1e-42F).stddev(), 1e-42F);
  EXPECT_EQ(normal_distribution(-1.5, 3.0).mean(), -1.5);
  EXPECT_EQ(exponential_distribution{0.3}.lambda(), 0.3);
  EXPECT_EQ(uniform_real_distribution(-2.0, 5.0).max(), 5);
  EXPECT_NE(normal_distribution(0.0, 2.0), normal_distribution{});
}

TEST(Reals, BadParametersAreRefused) {
  for (const double bad : {double{NAN}, double{INFINITY}, -1.0}) {
    EXPECT_THROW(normal_distribution(0.0, bad), std::invalid_argument);
    EXPECT_THROW(exponential_distribution{bad}, std::invalid_argument);
    EXPECT_THROW(uniform_real_distribution(0.0, bad), std::invalid_argument);
    EXPECT_THROW(bernoulli_distribution{bad}, std::invalid_argument);
  }
  EXPECT_THROW(normal_distribution(NAN, 1.0F), std::invalid_argument);
  EXPECT_THROW(normal_distribution(0.0, 0.0), std::invalid_argument);
  EXPECT_THROW(uniform_real_distribution(1.0, 1.0), std::invalid_argument);
  EXPECT_THROW(bernoulli_distribution{1.01}, std::invalid_argument);
}

}  // namespace
}  // namespace seedlot
