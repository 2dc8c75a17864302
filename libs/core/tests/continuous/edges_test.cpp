// Parameters and words at the ends of their ranges, and inputs that broke other libraries.

#include <gtest/gtest.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>
#include <stdexcept>

#include <seedlot/testing/scripted_engine.hpp>

#include "cases.hpp"

namespace seedlot::continuous_test {
namespace {

double share_of(const list& values, double low, double high) {
  const auto within = [=](double x) { return low <= x && x <= high; };
  return static_cast<double>(std::count_if(values.begin(), values.end(), within)) /
         static_cast<double>(values.size());
}

TEST(Faults, BetaOfTinyShapesIsHalfNearEachEnd) {  // numpy/numpy#5851
  for (const double shape : {1e-4, 1e-300, 5e-324}) {
    const list values = draw_many(make("beta", {shape, shape}), 100'000);
    EXPECT_EQ(share_of(values, 0, 1), 1);
    EXPECT_NEAR(share_of(values, 0, 1e-3), 0.5, 0.008);
    EXPECT_NEAR(share_of(values, 1 - 1e-3, 1), 0.5, 0.008);
  }
}

TEST(Faults, DirichletOfTinyWeightsPicksACornerByWeight) {  // numpy/numpy#5851
  for (const double unit : {1e-5, 1e-300, 5e-324}) {
    const list values = draw_many(make("dirichlet", {list{unit, 3 * unit}}), 100'000);
    EXPECT_EQ(share_of(values, 0, 1), 1);
    list firsts;
    for (std::size_t i = 0; i < values.size(); i += 2) firsts.push_back(values[i]);
    EXPECT_NEAR(share_of(firsts, 0.999, 1), 0.25, 0.007);
    EXPECT_NEAR(share_of(firsts, 0, 0.001), 0.75, 0.007);
  }
}

TEST(Faults, BetaOfUnequalTinyShapesReturnsZero) {  // numpy/numpy#24203
  EXPECT_EQ(share_of(draw_many(make("beta", {1e-49, 1e-40}), 10'000), 0, 0), 1);
}

TEST(Faults, GammaOfATinyShapeReturnsZero) {  // synesenom/ran#1384
  EXPECT_EQ(share_of(draw_many(make("gamma", {1e-15}), 10'000), 0, 0), 1);
}

/// Extreme words, and enough others to reach the rare branches and a part-filled vector.
std::vector<std::uint64_t> hard_words(std::size_t count) {
  std::vector<std::uint64_t> words(count);
  sim::rng source{1};
  generate_random(words, source);
  std::copy_n(
      std::array<std::uint64_t, 6>{0, ~0ULL, 1ULL << 63, ~0ULL >> 1, 0xfff, ~0xfffULL}.begin(), 6,
      words.begin());
  return words;
}

/// Draws stay from `low` to `high`, and every instruction set's fill gives the single draws.
void expect_sound(const char* name, const argument_list& arguments, double low, double high,
                  std::size_t draws = 151) {
  const auto distribution = make(name, arguments);
  const auto words = hard_words(draws * distribution.words_per_draw());
  testing::scripted_engine source{words};
  list singles(words.size());
  for (std::size_t i = 0; i < singles.size(); i += distribution.values_per_draw()) {
    distribution.draw(source, &singles[i]);
  }
  EXPECT_EQ(source.taken(), words.size());
  EXPECT_EQ(share_of(singles, low, high), 1) << name << ::testing::PrintToString(arguments);
  for (const instruction_set set : available_instruction_sets()) {
    use_instruction_set(set);
    list filled(words.size());
    distribution.map_words(words, filled.data());
    EXPECT_EQ(std::memcmp(filled.data(), singles.data(), 8 * filled.size()), 0)
        << name << ::testing::PrintToString(arguments) << name_of(set);
  }
}

constexpr double extremes[] = {5e-324, 1e-300, 0x1p-100, 0.01,    0.125, 0.5,
                               1,      1.5,    32,       0x1p100, 1e300, DBL_MAX};

TEST(Extremes, EveryPairOfParametersIsSound) {
  for (const double a : extremes) {
    expect_sound("chi-squared", {a}, 0, DBL_MAX, 2051);
    expect_sound("student-t", {a}, -DBL_MAX, DBL_MAX, 2051);
    for (const double b : extremes) {
      for (const char* name : {"gamma", "fisher-f", "weibull", "lognormal"}) {
        expect_sound(name, {a, b}, 0, DBL_MAX);
      }
      for (const char* name : {"cauchy", "laplace", "logistic", "extreme-value"}) {
        expect_sound(name, {-a, b}, -DBL_MAX, DBL_MAX);
      }
      expect_sound("beta", {a, b}, 0, 1);
      expect_sound("pareto", {a, b}, b, DBL_MAX);
      expect_sound("triangular", {-a, 0.0, b}, -a, b);
      expect_sound("piecewise-constant", {list{-a, b}, list{a}}, -a, std::nextafter(b, -1));
      expect_sound("piecewise-linear", {list{-a, 0, b}, list{a, 0, b}}, -a, std::nextafter(b, -1));
      expect_sound("dirichlet", {list{a, b, a}}, 0, 1);
      expect_sound("multivariate-normal", {list{a, -b}, list{a, 0, 0, b}}, -DBL_MAX, DBL_MAX);
      for (const double mean : {-DBL_MAX, -1e9, 0.0, 1.0}) {
        expect_sound("truncated-normal", {mean, a, 0.0, b}, 0, b, 21);
        expect_sound("truncated-normal", {mean, a, -b, b}, -b, b, 21);
      }
    }
  }
}

TEST(Extremes, VectorsOfEveryLengthAreSound) {
  for (const std::size_t n : {1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 130, 300}) {
    list covariance(n * n, 0.25);
    for (std::size_t i = 0; i < n; ++i) covariance[i * n + i] = i % 3 == 2 && n > 8 ? 0.25 : 1;
    for (const std::size_t draws : {8, 9, 43}) {
      expect_sound("multivariate-normal", {list(n, 1), covariance}, -20, 20, draws);
      expect_sound("uniform-on-sphere", {static_cast<std::int64_t>(n)}, -1, 1, draws);
      expect_sound("dirichlet", {list(n, 0.3)}, 0, 1, draws);
    }
  }
  expect_sound("dirichlet", {list{2}}, 1, 1, 1100);
  expect_sound("uniform-on-sphere", {5000.0}, -1, 1, 2);
}

TEST(Extremes, BadParametersAreRefused) {
  for (const double bad : {0.0, -1.0, HUGE_VAL, std::nan("")}) {
    for (const char* name : {"gamma", "beta", "fisher-f", "weibull", "pareto"}) {
      EXPECT_THROW(make(name, {bad, 1.0}), std::invalid_argument) << name;
      EXPECT_THROW(make(name, {1.0, bad}), std::invalid_argument) << name;
    }
    for (const char* name : {"lognormal", "cauchy", "laplace", "logistic", "extreme-value"}) {
      EXPECT_THROW(make(name, {1.0, bad}), std::invalid_argument) << name;
      EXPECT_THROW(make(name, {bad * HUGE_VAL, 1.0}), std::invalid_argument) << name;
    }
    EXPECT_THROW(make("chi-squared", {bad}), std::invalid_argument);
    EXPECT_THROW(make("student-t", {bad}), std::invalid_argument);
    EXPECT_THROW(make("dirichlet", {list{1, bad}}), std::invalid_argument);
    EXPECT_THROW(make("uniform-on-sphere", {bad}), std::invalid_argument);
    EXPECT_THROW(make("triangular", {1.0, bad, 2.0}), std::invalid_argument);
    EXPECT_THROW(make("truncated-normal", {0.0, bad, 0.0, 1.0}), std::invalid_argument);
    EXPECT_THROW(make("truncated-normal", {0.0, 1.0, bad, -1.0}), std::invalid_argument);
    EXPECT_THROW(make("piecewise-constant", {list{0, bad}, list{1}}), std::invalid_argument);
    EXPECT_THROW(make("piecewise-linear", {list{0, 1}, list{0, bad}}), std::invalid_argument);
  }
  EXPECT_THROW(make("piecewise-constant", {list{0, 1}, list{1, 1}}), std::invalid_argument);
  EXPECT_THROW(make("piecewise-linear", {list{0}, list{1}}), std::invalid_argument);
}

}  // namespace
}  // namespace seedlot::continuous_test
