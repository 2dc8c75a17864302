// The typed classes: the members of <random>, and floats.

#include <gtest/gtest.h>

#include <cfloat>
#include <cmath>
#include <random>
#include <stdexcept>

#include <seedlot/core/continuous.hpp>
#include <seedlot/core/multivariate.hpp>

#include "cases.hpp"

namespace seedlot::continuous_test {
namespace {

template <template <class> class Distribution, class... Numbers>
void expect_rounded_doubles(Numbers... parameters) {
  const Distribution<float> narrow(parameters...);
  const Distribution<double> full(parameters...);
  EXPECT_TRUE(narrow == narrow.param() && narrow != Distribution<float>{});
  sim::rng first{3};
  sim::rng second{3};
  for (int i = 0; i < 200; ++i) {
    const double within = std::clamp<double>(full(second), narrow.min(), narrow.max());
    ASSERT_EQ(narrow(first), static_cast<float>(within));
  }
}

TEST(Floats, AreTheDoublesRoundedIntoTheSupport) {
  expect_rounded_doubles<lognormal_distribution>(0.F, 90.F);
  expect_rounded_doubles<gamma_distribution>(0.01F, 2.F);
  expect_rounded_doubles<beta_distribution>(0.1F, 0.2F);
  expect_rounded_doubles<chi_squared_distribution>(3.F);
  expect_rounded_doubles<student_t_distribution>(0.01F);
  expect_rounded_doubles<fisher_f_distribution>(1.F, 3.F);
  expect_rounded_doubles<cauchy_distribution>(1.F, 1e38F);
  expect_rounded_doubles<laplace_distribution>(1.F, 2.F);
  expect_rounded_doubles<logistic_distribution>(0.F, 1e-42F);
  expect_rounded_doubles<extreme_value_distribution>(1.F, 2.F);
  expect_rounded_doubles<weibull_distribution>(0.01F, 2.F);
  expect_rounded_doubles<pareto_distribution>(0.01F, 2.F);
  expect_rounded_doubles<triangular_distribution>(1.F, 2.F, 4.F);
  expect_rounded_doubles<truncated_normal_distribution>(0.F, 1.F, 5.F, HUGE_VALF);
}

TEST(Floats, PiecewiseValuesStayBelowTheLastBound) {
  const piecewise_linear_distribution<float> rising({1, 1 + FLT_EPSILON}, {0, 1});
  sim::rng source{3};
  std::vector<float> values(100);
  generate_random(values, source, rising);
  EXPECT_EQ(values, std::vector<float>(100, 1));
}

TEST(Members, DefaultsAndAccessorsAreThoseOfTheStandard) {
  EXPECT_EQ(gamma_distribution{}, gamma_distribution(std::gamma_distribution{}.alpha(), 1.0));
  EXPECT_EQ(lognormal_distribution{}.s(), std::lognormal_distribution{}.s());
  EXPECT_EQ(weibull_distribution{}.a(), std::weibull_distribution{}.a());
  EXPECT_EQ(cauchy_distribution{}.a(), std::cauchy_distribution{}.a());
  EXPECT_EQ(student_t_distribution{}.n(), std::student_t_distribution{}.n());
  EXPECT_EQ(gamma_distribution(2.0, 3.0).beta(), 3);
  EXPECT_EQ(fisher_f_distribution(2.0, 3.0).n(), 3);
  EXPECT_EQ(extreme_value_distribution(2.0, 3.0).b(), 3);
  EXPECT_EQ(pareto_distribution(2.0, 3.0).min(), 3);
}

void expect_same_shape(const auto& ours, const auto& standard) {
  EXPECT_EQ(ours.intervals(), standard.intervals());
  const list densities = ours.densities();
  ASSERT_EQ(densities.size(), standard.densities().size());
  for (std::size_t i = 0; i < densities.size(); ++i) {
    EXPECT_DOUBLE_EQ(densities[i], standard.densities()[i]);
  }
}

TEST(Members, PiecewiseConstructorsMeanWhatTheStandardSays) {
  const std::vector<int> bounds{0, 1, 4, 6};
  const std::vector<int> weights{3, 0, 5, 1};
  const auto square = [](double x) { return x * x; };
  using constant = piecewise_constant_distribution<>;
  using linear = piecewise_linear_distribution<>;
  using standard_constant = std::piecewise_constant_distribution<>;
  using standard_linear = std::piecewise_linear_distribution<>;
  expect_same_shape(constant{}, standard_constant{});
  expect_same_shape(linear{}, standard_linear{});
  expect_same_shape(constant(bounds.begin(), bounds.end(), weights.begin()),
                    standard_constant(bounds.begin(), bounds.end(), weights.begin()));
  expect_same_shape(linear(bounds.begin(), bounds.end(), weights.begin()),
                    standard_linear(bounds.begin(), bounds.end(), weights.begin()));
  expect_same_shape(constant(4, 1, 3, square), standard_constant(4, 1, 3, square));
  expect_same_shape(linear({1, 2, 4}, square), standard_linear({1, 2, 4}, square));
  EXPECT_EQ(linear(2, 1, 3, square), linear({1, 2, 3}, {1, 4, 9}));
}

void expect_one_stream(const auto& distribution) {
  sim::rng first{3};
  sim::rng second{3};
  std::vector<float> filled(600 * distribution.dimension());
  generate_random(filled, first, distribution);
  std::vector<float> drawn = distribution(second);
  drawn.resize(filled.size());
  for (std::size_t i = distribution.dimension(); i < drawn.size(); i += distribution.dimension()) {
    distribution(second, std::span{drawn}.subspan(i, distribution.dimension()));
  }
  EXPECT_EQ(drawn, filled);
  EXPECT_THROW(distribution(second, std::span{drawn}), std::invalid_argument);
  EXPECT_EQ(first(), second());
}

TEST(Members, VectorsComeReturnedWrittenOrFilled) {
  expect_one_stream(dirichlet_distribution{0.01F, 2.F, 3.F});
  expect_one_stream(uniform_on_sphere_distribution<float>{20});
  // Singular, but only to the precision of a float.
  expect_one_stream(multivariate_normal_distribution<float>{{1, 2}, {0.01F, 0.03F, 0.03F, 0.09F}});
}

}  // namespace
}  // namespace seedlot::continuous_test
