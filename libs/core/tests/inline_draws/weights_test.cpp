#include <gmock/gmock.h>

#include <cfloat>
#include <cmath>
#include <numeric>
#include <random>

#include <seedlot/core.hpp>
#include <seedlot/testing/scripted_engine.hpp>

namespace seedlot {
namespace {

using ::testing::ElementsAre;
using weight_list = std::vector<double>;

/// How many words give each outcome, modulo 2^64, found by bisecting each column through picks.
std::vector<std::uint64_t> words_per_outcome(const detail::alias_table& table) {
  std::vector<std::uint64_t> counts(table.size() + 1);
  const std::uint64_t capacity = 1ULL << (64 - table.column_bits());
  for (std::uint64_t column = 0; column < table.columns().size(); ++column) {
    const std::uint64_t last = table.outcome_of(column * capacity + capacity - 1);
    std::uint64_t low = 0;
    for (std::uint64_t high = capacity - 1; low < high;) {
      const std::uint64_t middle = low + (high - low) / 2;
      table.outcome_of(column * capacity + middle) == last ? high = middle : low = middle + 1;
    }
    counts.at(table.outcome_of(column * capacity)) += low;
    counts.at(last) += capacity - low;
  }
  return counts;
}

TEST(Discrete, WholeWeightsGetExactlyTheirShareOfWords) {
  std::mt19937_64 source{1};
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<std::uint64_t> weights(1 + below(source, 40));
    for (auto& weight : weights) weight = source() >> 6 >> below(source, 64);
    weights[below(source, weights.size())] |= 1;
    const std::uint64_t total = std::accumulate(weights.begin(), weights.end(), std::uint64_t{0});
    if (std::count(weights.begin(), weights.end(), total) == 1) continue;
    const auto counts = words_per_outcome(detail::alias_table{weights});
    const std::uint64_t per_unit = (0 - total) / total + 1;
    for (std::size_t i = 0; i < weights.size(); ++i) ASSERT_EQ(counts[i], weights[i] * per_unit);
  }
}

TEST(Discrete, RealWeightsShareOutEveryWord) {
  const double a = 1.028976e-5;
  const double b = 1.9611e-4;
  const weight_list weights{a, b, a, a, b, a};
  const auto counts = words_per_outcome(detail::alias_table{weights});
  EXPECT_EQ(counts.back(), 0U);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    EXPECT_NEAR(static_cast<double>(counts[i]) * 0x1p-64, weights[i] / (4 * a + 2 * b), 4e-16);
  }
}

TEST(Discrete, RejectsTheWordsLeftOver) {
  const std::vector<std::uint64_t> weights{1ULL << 63, 1};
  ASSERT_EQ(detail::alias_table{weights}.outcome_of(1ULL << 63), 2U);
  testing::scripted_engine words{1ULL << 63, 0};
  EXPECT_EQ(discrete_distribution{weights}(words), 0);
  EXPECT_EQ(words.taken(), 2U);
}

TEST(Discrete, TakesWeightsAsTheStandardOneDoes) {
  EXPECT_THAT(discrete_distribution{}.probabilities(), ElementsAre(1));
  EXPECT_THAT((discrete_distribution{1, 0, 3}.probabilities()), ElementsAre(0.25, 0, 0.75));
  EXPECT_THAT((discrete_distribution{0, 7, 0}.probabilities()), ElementsAre(0, 1, 0));
  EXPECT_THAT((discrete_distribution{1, 0.5, 0.5}.probabilities()), ElementsAre(0.5, 0.25, 0.25));
  EXPECT_THAT(discrete_distribution<>(2, 0, 4, [](double x) { return x; }).probabilities(),
              ElementsAre(0.25, 0.75));
  EXPECT_THROW((discrete_distribution{-1, 2}), std::invalid_argument);
  EXPECT_THROW((discrete_distribution{~0ULL, 1ULL}), std::invalid_argument);
}

template <class Picker>
class BothPickers : public ::testing::Test {
 protected:
  static int pick(const weight_list& weights, std::uint64_t word) {
    testing::scripted_engine one_word{word};
    return Picker{weights}(one_word);
  }
};
using picker_types =
    ::testing::Types<discrete_distribution<std::uint8_t>, cumulative_distribution<std::uint8_t>>;
TYPED_TEST_SUITE(BothPickers, picker_types);

TYPED_TEST(BothPickers, NeverPickAZeroWeight) {
  for (const std::uint64_t word : {0ULL, 1ULL << 63, ~0ULL}) {
    EXPECT_THAT(this->pick({0, 0.1, 0.2, 0}, word), ::testing::AnyOf(1, 2));
    EXPECT_EQ(this->pick({5e-324}, word), 0);
    EXPECT_EQ(this->pick({0, 5e-324, 0}, word), 1);
  }
}

TYPED_TEST(BothPickers, SplitTheGreatestWeightsInHalf) {
  EXPECT_EQ(this->pick({DBL_MAX, DBL_MAX}, (1ULL << 63) - 1), 0);
  EXPECT_EQ(this->pick({DBL_MAX, DBL_MAX}, 1ULL << 63), 1);
}

TYPED_TEST(BothPickers, RefuseBadWeights) {
  for (const weight_list& bad :
       {weight_list{0, 0}, {NAN, 1}, {-1, 2}, {INFINITY}, {}, weight_list(257, 1)}) {
    EXPECT_THROW(TypeParam{bad}, std::invalid_argument);
  }
  EXPECT_EQ(TypeParam{weight_list(256, 1)}.max(), 255);
}

TEST(Cumulative, PicksAsALinearScanDoes) {
  std::mt19937_64 source{2};
  for (int trial = 0; trial < 200; ++trial) {
    weight_list weights(1 + below(source, 60));
    for (double& weight : weights) weight = std::floor(std::pow(unit(source), 9) * 1e4) / 7;
    weights.front() += 0.1;
    weight_list sums(weights.size());
    std::partial_sum(weights.begin(), weights.end(), sums.begin());
    const cumulative_distribution picker{weights};
    for (const double sum : sums) {
      const double edge = sum / sums.back();
      for (const double u : {unit(source), edge, std::nextafter(edge, 0.0), 0.0}) {
        if (u >= 1) continue;
        int expected = 0;
        while (sums.at(expected) <= u * sums.back()) ++expected;
        ASSERT_EQ(picker.pick(u), expected);
      }
    }
  }
}

TEST(Cumulative, RefusesAUOutsideTheUnitInterval) {
  for (const double u : {1.0, -0.1, double{NAN}}) {
    EXPECT_THROW((void)cumulative_distribution{}.pick(u), std::invalid_argument);
  }
}

}  // namespace
}  // namespace seedlot
