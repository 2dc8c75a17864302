#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <stdexcept>

#include <seedlot/testing/fit.hpp>

#include "cases.hpp"

namespace seedlot::continuous_test {
namespace {

/// Whether the weighted sum of each draw's components follows the law.
::testing::AssertionResult sum_fits(const any_distribution<double>& sampler, const list& weights,
                                    const std::function<double(double)>& law) {
  sim::rng source{2027};
  list values;
  return testing::fits(testing::fit_of_reals(testing::fit_draws(100'000), law, [&](auto out) {
    values.resize(out.size() * weights.size());
    generate_random(values, source, sampler);
    for (std::size_t i = 0; i < out.size(); ++i) {
      out[i] = std::inner_product(weights.begin(), weights.end(), &values[i * weights.size()], 0.0);
    }
  }));
}

TEST(Dirichlet, SumsOfSharesAreBeta) {
  for (const list& alpha : {list{0.5, 1, 4.5}, list{2, 3, 400}, list{0.05, 0.1, 0.9}}) {
    const auto sampler = make("dirichlet", {alpha});
    for (const list& chosen : {list{1, 0, 0}, list{0, 1, 0}, list{1, 1, 0}}) {
      const double a = std::inner_product(alpha.begin(), alpha.end(), chosen.begin(), 0.0);
      const double b = alpha[0] + alpha[1] + alpha[2] - a;
      EXPECT_TRUE(sum_fits(sampler, chosen, [&](double x) { return beta_cdf(a, b, x); })) << a;
    }
    const list values = draw_many(sampler, 1000);
    for (std::size_t i = 0; i < values.size(); i += 3) {
      ASSERT_NEAR(values[i] + values[i + 1] + values[i + 2], 1, 1e-15);
    }
  }
}

TEST(Sphere, PointsHaveLengthOneAndNoFavouredDirection) {
  for (const std::size_t n : {2, 3, 11}) {
    const auto sampler = make("uniform-on-sphere", {static_cast<std::int64_t>(n)});
    const double half = static_cast<double>(n - 1) / 2;
    const auto law = [&](double x) { return beta_cdf(half, half, (x + 1) / 2); };
    list axis(n);
    axis.back() = 1;
    EXPECT_TRUE(sum_fits(sampler, axis, law));
    EXPECT_TRUE(sum_fits(sampler, list(n, 1 / std::sqrt(n)), law));
    const list point = draw_many(sampler, 1);
    EXPECT_NEAR(std::inner_product(point.begin(), point.end(), point.begin(), 0.0), 1, 1e-15);
  }
}

TEST(MultivariateNormal, EveryProjectionIsNormal) {
  const list mean{1, -2, 0.5};
  for (const list& covariance :
       {list{4, 1, -0.5, 1, 2, 0.25, -0.5, 0.25, 1}, list{1, 1, 0.5, 1, 1, 0.5, 0.5, 0.5, 2}}) {
    const auto sampler = make("multivariate-normal", {mean, covariance});
    for (const list& w : {list{1, 0, 0}, list{0, 1, 0}, list{0, 0, 1}, list{1, 1, 0},
                          list{1, 0, -1}, list{0, 2, 3}}) {
      double variance = 0;
      for (std::size_t i = 0; i < 9; ++i) variance += w[i / 3] * w[i % 3] * covariance[i];
      const double centre = std::inner_product(w.begin(), w.end(), mean.begin(), 0.0);
      EXPECT_TRUE(sum_fits(sampler, w, [&](double x) {
        return std::erfc((centre - x) / std::sqrt(2 * variance)) / 2;
      }));
    }
  }
}

TEST(MultivariateNormal, ASingularCovarianceKeepsDrawsInItsSubspace) {
  // The components are a constant, x in tiny units, y in huge units, and 0.3 x + 0.7 y.
  const std::array<list, 4> loadings{list{0, 0}, list{1e-100, 0}, list{0, 1e100}, list{0.3, 0.7}};
  list covariance;
  for (const list& row : loadings) {
    for (const list& column : loadings)
      covariance.push_back(row[0] * column[0] + row[1] * column[1]);
  }
  const list v = draw_many(make("multivariate-normal", {list{7, 0, 0, 0}, covariance}), 1000);
  double squares = 0;
  for (std::size_t i = 0; i < v.size(); i += 4) {
    ASSERT_EQ(v[i], 7);
    ASSERT_NEAR(v[i + 3], 0.3e100 * v[i + 1] + 0.7e-100 * v[i + 2], 1e-14);
    squares += v[i + 3] * v[i + 3];
  }
  EXPECT_NEAR(squares / 1000, 0.58, 0.1);
}

TEST(MultivariateNormal, ABadCovarianceIsRefusedWithTheReason) {
  const auto expect_refusal = [](std::size_t n, const list& covariance, const char* reason) {
    EXPECT_THAT(
        [&] {
          make("multivariate-normal", {list(n), covariance});
        },
        ::testing::ThrowsMessage<std::invalid_argument>(::testing::HasSubstr(reason)));
  };
  expect_refusal(2, {1, 0, 1}, "2 means need 4 covariances");
  expect_refusal(2, {1, 0.5, 0.4, 1}, "symmetric; see row 1, column 0");
  expect_refusal(2, {1, 2, 2, 1}, "semidefinite");
  expect_refusal(2, {0, 1e-9, 1e-9, 1}, "semidefinite");
  expect_refusal(3, {1, 0.9, -0.9, 0.9, 1, 0.9, -0.9, 0.9, 1}, "semidefinite");
  expect_refusal(2, {1, 0, 0, -1}, "variances of 0 or more");
  expect_refusal(2, {1, std::nan(""), 0, 1}, "finite");
  expect_refusal(2049, {}, "2,048");
}

}  // namespace
}  // namespace seedlot::continuous_test
