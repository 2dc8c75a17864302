#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <stdexcept>

#include <seedlot/testing/scripted_engine.hpp>

#include "counts.hpp"

namespace seedlot::testing {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

TEST(CountingInterface, DefaultsAreThoseOfTheStandardLibrary) {
  EXPECT_EQ(poisson_distribution{}.mean(), 1);
  EXPECT_EQ(binomial_distribution{}, binomial_distribution(1, 0.5));
  EXPECT_EQ(geometric_distribution{}.p(), 0.5);
  EXPECT_EQ(negative_binomial_distribution{}.k(), 1);
  EXPECT_EQ(negative_binomial_distribution{}.p(), 0.5);
  static_assert(std::is_same_v<decltype(poisson_distribution{2.5})::result_type, int>);
}

TEST(CountingInterface, ParametersComeBackAndCanBeReplaced) {
  binomial_distribution coins{10, 0.75};
  EXPECT_EQ(coins.t(), 10);
  EXPECT_EQ(coins.p(), 0.75);
  sim::rng source{1};
  EXPECT_EQ(coins(source, binomial_distribution<>::param_type{7, 1.0}), 7);
  coins.param(binomial_distribution{20, 0.25});
  EXPECT_EQ(coins.max(), 20);
  EXPECT_NE(coins, binomial_distribution(20, 0.75));

  EXPECT_EQ(negative_binomial(2.5, 0.5).shape(), 2.5);
  EXPECT_EQ(hypergeometric(10, 7, 6).min(), 3);
  EXPECT_EQ(hypergeometric(10, 7, 6).max(), 6);
  EXPECT_EQ(multinomial(5, {1, 3}).probabilities(), (std::vector{0.25, 0.75}));
}

TEST(CountingInterface, BadParametersAreRefused) {
  for (const double bad : {-1e-320, -1.0, endless, std::nan("")}) {
    EXPECT_THROW(poisson{bad}, std::invalid_argument);
    EXPECT_THROW(binomial(5, bad), std::invalid_argument);
    EXPECT_THROW(geometric{bad}, std::invalid_argument);
    EXPECT_THROW(negative_binomial(5, bad), std::invalid_argument);
    EXPECT_THROW(negative_binomial(bad, 0.5), std::invalid_argument);
    EXPECT_THROW(zipf(5, bad), std::invalid_argument);
    EXPECT_THROW(multinomial(5, {1, bad}), std::invalid_argument);
  }
  EXPECT_THROW(binomial(-1, 0.5), std::invalid_argument);
  EXPECT_THROW(binomial(5, 1.0000001), std::invalid_argument);
  EXPECT_THROW(geometric{0}, std::invalid_argument);
  EXPECT_THROW(negative_binomial(0, 0.5), std::invalid_argument);
  EXPECT_THROW(hypergeometric(10, 11, 1), std::invalid_argument);
  EXPECT_THROW(hypergeometric(10, 1, -1), std::invalid_argument);
  EXPECT_THROW(zipf{0}, std::invalid_argument);
  EXPECT_THROW(multinomial(5, {0, 0}), std::invalid_argument);
  EXPECT_THROW(multinomial(-5, {1}), std::invalid_argument);
}

TEST(CountingInterface, ParametersThatCouldOverflowTheResultAreRefused) {
  EXPECT_NO_THROW(poisson_distribution<int>{2.147e9});
  EXPECT_THROW(poisson_distribution<int>{2.1471e9}, std::invalid_argument);
  EXPECT_THROW(poisson_distribution<std::int8_t>{100}, std::invalid_argument);
  EXPECT_THROW(poisson_distribution<std::uint64_t>{1e19}, std::invalid_argument);
  EXPECT_THROW(geometric_distribution<int>{1e-8}, std::invalid_argument);
  EXPECT_THROW(negative_binomial_distribution<int>(1000, 1e-7), std::invalid_argument);
  EXPECT_THROW(negative_binomial(1e300, 1e-17), std::invalid_argument);
}

template <template <class> class Distribution, class Int>
void expect_same_counts(auto... parameters) {
  const auto narrow = filled(Distribution<Int>(parameters...), 301);
  EXPECT_EQ(std::vector<count>(narrow.begin(), narrow.end()),
            filled(Distribution<count>(parameters...), 301));
}

TEST(CountingInterface, TheResultTypeChangesNoValue) {
  expect_same_counts<poisson_distribution, std::int8_t>(30.0);
  expect_same_counts<binomial_distribution, std::uint8_t>(std::uint8_t{255}, 0.99);
  expect_same_counts<geometric_distribution, char>(0.5);
  expect_same_counts<geometric_distribution, short>(0.01);
  expect_same_counts<geometric_distribution, unsigned>(1e-7);
  expect_same_counts<negative_binomial_distribution, int>(3, 0.03);
  expect_same_counts<zipf_distribution, unsigned long long>(1000, 0.5);
}

TEST(CountingInterface, EachDrawTakesOneWord) {
  for (const std::uint64_t word : {0ULL, ~0ULL}) {
    scripted_engine words{std::vector<std::uint64_t>(10, word)};
    (void)poisson{3}(words);
    (void)poisson{300}(words);
    (void)binomial{300, 0.5}(words);
    (void)geometric{1e-15}(words);
    (void)negative_binomial{3, 0.001}(words);
    (void)hypergeometric{1000, 300, 100}(words);
    (void)zipf{INT64_MAX, 1}(words);
    EXPECT_EQ(words.taken(), 7U);
    (void)multinomial{0, {1, 0, 1}}(words);
    EXPECT_EQ(words.taken(), 10U);
  }
}

std::pair<double, double> mean_and_variance(const std::vector<count>& values) {
  double sum = 0;
  double squares = 0;
  for (const count value : values) {
    const auto gap = static_cast<double>(value - values[0]);
    sum += gap;
    squares += gap * gap;
  }
  const auto n = static_cast<double>(values.size());
  return {static_cast<double>(values[0]) + sum / n, squares / n - sum * sum / (n * n)};
}

// Inputs that broke other libraries: csound/csound#3142, rust-random/rand#1515, #1290 and #1484,
// and rust-random/rand_distr#34.
TEST(CountingFaults, LargeAndTinyParameters) {
  constexpr std::size_t draws = 1000000;
  EXPECT_NEAR(mean_and_variance(filled(poisson{1000}, draws)).first, 1000, 0.15);
  EXPECT_NEAR(mean_and_variance(filled(poisson{1e16}, draws)).second, 1e16, 7e13);
  EXPECT_THROW(poisson{endless}, std::invalid_argument);
  EXPECT_NEAR(mean_and_variance(filled(binomial{two_to(61), 1e-18}, draws)).first, 2.306, 0.007);
  EXPECT_NEAR(mean_and_variance(filled(geometric{5e-17}, draws)).first, 2e16, 1e14);
}

TEST(CountingFaults, CertainOutcomes) {
  const auto always = [](count value) { return std::vector<count>(100, value); };
  EXPECT_EQ(filled(poisson{0}, 100), always(0));
  EXPECT_EQ(filled(poisson{5e-324}, 100), always(0));
  EXPECT_EQ(filled(binomial{INT64_MAX, 0}, 100), always(0));
  EXPECT_EQ(filled(binomial{INT64_MAX, 1}, 100), always(INT64_MAX));
  EXPECT_EQ(filled(geometric{1}, 100), always(0));
  EXPECT_EQ(filled(negative_binomial{1e308, 1}, 100), always(0));
  EXPECT_EQ(filled(hypergeometric{0, 0, 0}, 100), always(0));
  EXPECT_EQ(filled(hypergeometric{9, 4, 9}, 100), always(4));
  EXPECT_EQ(filled(zipf{1, 0}, 100), always(1));
  EXPECT_EQ(filled(zipf{INT64_MAX, 1e308}, 100), always(1));
  EXPECT_EQ(filled(multinomial{7, {5e-324}}, 100), always(7));
}

}  // namespace
}  // namespace seedlot::testing
