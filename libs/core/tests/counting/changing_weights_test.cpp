#include <gtest/gtest.h>

#include <cfloat>
#include <cmath>
#include <stdexcept>

#include <seedlot/core/sampling.hpp>
#include <seedlot/core/unit.hpp>
#include <seedlot/sim/rng.hpp>
#include <seedlot/testing/scripted_engine.hpp>

#include "orders.hpp"

namespace seedlot::testing {
namespace {

using indices = std::vector<std::size_t>;

TEST(ChangingWeights, WholeWeightsGetExactlyTheirShareOfBelow) {
  changing_weights urn{3, 0, 9};
  static_assert(std::is_same_v<decltype(urn), changing_weights<std::uint64_t>>);
  static_assert(std::is_same_v<decltype(changing_weights{std::vector{1}}), decltype(urn)>);
  static_assert(std::is_same_v<decltype(changing_weights{std::vector{1.F}}), changing_weights<>>);
  urn.push_back(0);
  urn.push_back(2);
  urn.set(2, 3);
  ASSERT_EQ(urn.total(), 8U);
  indices picked;
  for (std::uint64_t eighth = 0; eighth < 8; ++eighth) {
    scripted_engine word{eighth << 61};
    picked.push_back(urn(word));
  }
  EXPECT_EQ(picked, (indices{0, 0, 0, 2, 2, 2, 4, 4}));
}

TEST(ChangingWeights, ARefusedCallChangesNothing) {
  changing_weights whole{~0ULL - 1, 1ULL};
  EXPECT_THROW(whole.set(1, 2), std::invalid_argument);
  EXPECT_THROW(whole.push_back(1), std::invalid_argument);
  EXPECT_THROW(whole.set(0, -1), std::invalid_argument);
  EXPECT_THROW(whole.set(2, 0), std::invalid_argument);
  EXPECT_EQ(whole.total(), ~0ULL);
  EXPECT_THROW((changing_weights{~0ULL, 1ULL}), std::invalid_argument);

  changing_weights reals{1.0, 2.0};
  for (const double bad : {-5e-324, std::nan(""), HUGE_VAL}) {
    EXPECT_THROW(reals.push_back(bad), std::invalid_argument);
    EXPECT_THROW((changing_weights{bad, 1.0}), std::invalid_argument);
  }
  EXPECT_EQ(reals.size(), 2U);
  EXPECT_EQ(reals.total(), 3);
}

TEST(ChangingWeights, MayStartEmptyButCannotPickFromNothing) {
  changing_weights urn;
  scripted_engine word{0};
  EXPECT_THROW((void)urn(word), std::invalid_argument);
  urn.push_back(0);
  EXPECT_THROW((void)urn(word), std::invalid_argument);
  urn.push_back(0.5F);
  EXPECT_EQ(urn.take(word), 1U);
  EXPECT_EQ(urn.total(), 0);
}

// forcedotcom/distributions#89
TEST(ChangingWeights, NeverPicksAZeroWeightEvenWithTheExtremeWords) {
  sim::rng source{1};
  for (int round = 0; round < 2000; ++round) {
    const changing_weights urn{0.0, unit(source), unit(source), 0.0, unit(source), 0.0, -0.0};
    scripted_engine words{0, ~0ULL};
    ASSERT_EQ(urn(words), 1U);
    ASSERT_EQ(urn(words), 4U);
  }
}

// gstonge/SamplableSet#29
TEST(ChangingWeights, AMillionChangesLeaveNoDrift) {
  changing_weights urn{std::vector<double>(100)};
  sim::rng source{1};
  for (int change = 0; change < 1000000; ++change) {
    urn.set(below(source, 100), std::ldexp(unit(source), static_cast<int>(below(source, 200))));
  }
  EXPECT_EQ(urn.total(), changing_weights(urn.weights()).total());
  for (std::size_t i = 0; i < 100; ++i) urn.set(i, i == 42 ? 1e-30 : 0);
  EXPECT_EQ(urn.total(), 1e-30);
}

// rust-random/rand#1476 and #1808
TEST(SampleWeighted, TheScaleOfTheWeightsDoesNotMatter) {
  sim::rng source{1};
  const auto two_of = [&](auto weights) {
    return [&source, weights] { return sample_weighted(weights, 2, source); };
  };
  using reals = std::vector<double>;
  EXPECT_TRUE(draws_pairs_by({41000, 3.7, 21}, two_of(reals{4.1e-5, 3.7e-9, 2.1e-8})));
  EXPECT_TRUE(draws_pairs_by({2, 2, 1}, two_of(reals{DBL_MAX, DBL_MAX, DBL_MAX / 2})));
  EXPECT_TRUE(draws_pairs_by({1, 0, 2, 3}, two_of(reals{5e-324, 0, 1e-323, 1.5e-323})));
  EXPECT_TRUE(draws_pairs_by({5, 0, 1, 9, 2}, two_of(std::vector{5, 0, 1, 9, 2})));
}

TEST(SampleWeighted, WholeWeightsRejectAsBelowDoes) {
  scripted_engine words{0, ~0ULL};  // 0 is rejected for a total of 3
  EXPECT_EQ(sample_weighted(std::vector{2, 1}, 1, words), indices{1});
  EXPECT_EQ(words.taken(), 2U);
}

TEST(SampleWeighted, ReachesTheLeastWeightAfterTheGreatest) {
  sim::rng source{1};
  const indices order = sample_weighted(std::vector{5e-324, DBL_MAX, 1.0, DBL_MAX}, 4, source);
  EXPECT_EQ(indices(order.begin() + 2, order.end()), (indices{2, 0}));
}

// pytorch/pytorch#48841
TEST(SampleWeighted, RefusesMorePicksThanPositiveWeightsBeforeDrawing) {
  scripted_engine none{};
  EXPECT_THROW((void)sample_weighted(std::vector{1.0, 0.0, 2.0}, 3, none), std::invalid_argument);
  EXPECT_THROW((void)sample_weighted(std::vector{0, 0}, 1, none), std::invalid_argument);
  EXPECT_EQ(sample_weighted(std::vector{1.0}, 0, none), indices{});
}

}  // namespace
}  // namespace seedlot::testing
