// Each distribution against its CDF, at its switch-over points and at extreme parameters.
// SEEDLOT_FIT_DRAWS=1e9 lengthens these tests, whose cells then reach as far into the tails.

#include <gtest/gtest.h>

#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <numbers>

#include <seedlot/testing/fit.hpp>

#include "cases.hpp"

namespace seedlot::continuous_test {

using in_doubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

double beta_cdf(double a, double b, double x) {
  return x <= 0 ? 0 : x >= 1 ? 1 : boost::math::ibeta(a, b, x, in_doubles{});
}

namespace {

using testing::fits;
using wide = long double;  // its range holds every intermediate result
using cdf = std::function<double(wide)>;

double normal_cdf(wide z) { return static_cast<double>(std::erfc(-z / std::sqrt(wide{2})) / 2); }

double gamma_cdf(double shape, wide x) {
  if (x <= 0) return 0;
  if (x < 1e-300)
    return static_cast<double>(std::exp(shape * std::log(x) - std::lgamma(shape + 1)));
  // Wilson and Hilferty's approximation, whose error is of the order 1 / shape.
  if (shape >= 1e9)
    return normal_cdf((std::cbrt(x / shape) - 1 + 1 / (9 * shape)) * std::sqrt(9 * shape));
  if (x > 2 * shape + 1000) return 1;
  if (shape > 50 && x < shape / 100) return 0;
  return boost::math::gamma_p(shape, static_cast<double>(x), in_doubles{});
}

/// The beta CDF at odds / (1 + odds), for odds of any size.
double odds_cdf(double a, double b, wide odds) {
  if (odds <= 0) return 0;
  if (odds > 1) return 1 - odds_cdf(b, a, 1 / odds);
  if (odds > 1e-300) return beta_cdf(a, b, static_cast<double>(odds / (1 + odds)));
  return static_cast<double>(
      std::exp(a * std::log(odds) + std::lgamma(a + b) - std::lgamma(a + 1) - std::lgamma(b)));
}

/// A law is tested with x halfway to the next double, since that much is rounded down to x.
testing::fit fit_of(const any_distribution<double>& sampler, const cdf& law, std::uint64_t draws) {
  sim::rng source{2027};
  return testing::fit_of_reals(
      draws,
      [&](double x) { return x == DBL_MAX ? 1 : law((wide{x} + std::nextafter(x, DBL_MAX)) / 2); },
      [&](std::span<double> out) { generate_random(out, source, sampler); });
}

void expect_fit(const char* name, const argument_list& arguments, const cdf& law) {
  const std::uint64_t draws = testing::fit_draws(200'000);
  const auto verdict = fits(fit_of(make(name, arguments), law, draws));
  EXPECT_TRUE(verdict) << name << " " << ::testing::PrintToString(arguments);
  if (draws > 200'000) std::printf("%s: %s\n", name, verdict.message());
}

/// A family's first case is a typical one, and the only one in a run of over 10^8 draws.
template <class Case>
std::vector<Case> grid(std::vector<Case> cases) {
  if (testing::fit_draws(0) > 100'000'000) cases.resize(1);
  return cases;
}
using pair = std::array<double, 2>;
constexpr double under_one = 0x1.fffffffffffffp-1;
constexpr double over_one = 0x1.0000000000001p0;

void expect_placed(const char* name, const cdf& standard) {
  for (const pair p : grid<pair>({{1.5, 3}, {0, 1e-310}, {-1e308, 1e308}, {1e15, 1}})) {
    expect_fit(name, {p[0], p[1]}, [&](wide x) { return standard((x - p[0]) / p[1]); });
  }
}

TEST(Fit, Uniform) {
  expect_fit("uniform", {-1.0, 3.0}, [](wide x) { return std::clamp<wide>((x + 1) / 4, 0, 1); });
}
TEST(Fit, Normal) { expect_placed("normal", normal_cdf); }
TEST(Fit, Exponential) {
  expect_fit("exponential", {0.3}, [](wide x) { return x < 0 ? 0 : -std::expm1(-0.3 * x); });
}
TEST(Fit, Cauchy) {
  expect_placed("cauchy", [](wide z) { return 0.5 + std::atan(z) / std::numbers::pi_v<wide>; });
}
TEST(Fit, Laplace) {
  expect_placed("laplace", [](wide z) { return z < 0 ? std::exp(z) / 2 : 1 - std::exp(-z) / 2; });
}
TEST(Fit, Logistic) {
  expect_placed("logistic", [](wide z) { return 1 / (1 + std::exp(-z)); });
}
TEST(Fit, ExtremeValue) {
  expect_placed("extreme-value", [](wide z) { return std::exp(-std::exp(-z)); });
}

TEST(Fit, Lognormal) {
  for (const pair p :
       grid<pair>({{0.5, 0.75}, {256, 32}, {-257, 33}, {-740, 3}, {0, 1000}, {3, 1e-10}})) {
    expect_fit("lognormal", {p[0], p[1]},
               [&](wide x) { return x <= 0 ? 0 : normal_cdf((std::log(x) - p[0]) / p[1]); });
  }
}

std::vector<pair> shapes_and_scales() {
  return grid<pair>({{1.5, 3}, {0.125, 1}, {0.124, 1}, {1e-3, 1e-300}, {1e-3, 1e300}, {1e9, 2}});
}
TEST(Fit, Weibull) {
  for (const pair p : shapes_and_scales()) {
    expect_fit("weibull", {p[0], p[1]},
               [&](wide x) { return x <= 0 ? 0 : -std::expm1(-std::pow(x / p[1], p[0])); });
  }
}
TEST(Fit, Pareto) {
  for (const pair p : shapes_and_scales()) {
    expect_fit("pareto", {p[0], p[1]},
               [&](wide x) { return x <= p[1] ? 0 : 1 - std::pow(p[1] / x, p[0]); });
  }
}

TEST(Fit, Gamma) {
  for (const pair p : grid<pair>({{2.5, 1.5},
                                  {1, 2},
                                  {under_one, 1},
                                  {over_one, 1},
                                  {0.5, 1},
                                  {0.125, 1},
                                  {0.124, 1},
                                  {1e-3, 1e300},
                                  {1e-6, 1},
                                  {3, 1e-315},
                                  {3, 1e308},
                                  {1000, 1},
                                  {1e18, 1}})) {
    expect_fit("gamma", {p[0], p[1]}, [&](wide x) { return gamma_cdf(p[0], x / p[1]); });
  }
}
TEST(Fit, ChiSquared) {
  for (const double n : grid<double>({1, 2, 5, 0.25, 0.01, 1e12})) {
    expect_fit("chi-squared", {n}, [&](wide x) { return gamma_cdf(n / 2, x / 2); });
  }
}
TEST(Fit, Beta) {
  for (const pair p : grid<pair>({{0.75, 3.5},
                                  {2, 5},
                                  {1, 1},
                                  {0.5, 0.5},
                                  {0.5, 0.51},
                                  {0.1, 0.7},
                                  {3, 0.5},
                                  {under_one, over_one},
                                  {1e-3, 2},
                                  {1e-3, 0.9},
                                  {2000, 3000},
                                  {2, 1e6}})) {
    expect_fit("beta", {p[0], p[1]},
               [&](wide x) { return x >= 1 ? 1 : odds_cdf(p[0], p[1], x / (1 - x)); });
  }
}
TEST(Fit, StudentT) {
  for (const double n : grid<double>({5, 1, 2, 1.99, 2.01, 0.25, 0.24, 0.002, 1e300})) {
    expect_fit("student-t", {n}, [&](wide t) {
      if (n > 1e15) return normal_cdf(t);
      const double tail = odds_cdf(n / 2, 0.5, n / (t * t)) / 2;
      return t < 0 ? tail : 1 - tail;
    });
  }
}
TEST(Fit, FisherF) {
  for (const pair p :
       grid<pair>({{5, 12}, {1, 1}, {2, 2}, {1, 7}, {7, 1}, {0.002, 0.003}, {3, 1e300}})) {
    expect_fit("fisher-f", {p[0], p[1]}, [&](wide x) {
      return p[1] > 1e15 ? gamma_cdf(p[0] / 2, x * p[0] / 2)
                         : odds_cdf(p[0] / 2, p[1] / 2, x * p[0] / p[1]);
    });
  }
}

TEST(Fit, Triangular) {
  for (const list& p : grid<list>(
           {{1, 2.5, 7}, {0, 0, 1}, {-1, 0, 0}, {-1e308, 1e307, 1.5e308}, {0, 1e-312, 3e-312}})) {
    expect_fit("triangular", {p[0], p[1], p[2]}, [&](wide x) -> wide {
      if (x <= p[0] || x >= p[2]) return x <= p[0] ? 0 : 1;
      const wide end = x < p[1] ? p[0] : p[2];
      const wide tail = (x - end) * (x - end) / (wide{p[2]} - p[0]) / std::fabs(p[1] - end);
      return x < p[1] ? tail : 1 - tail;
    });
  }
}

TEST(Fit, TruncatedNormal) {
  // The proposal changes at a width of 2.5 across the mean, and of 1.25 / rate beside it.
  for (const list& p : grid<list>({{1.5, 3, 2, 90},
                                   {0, 1, -1, 1.49},
                                   {0, 1, -1, 1.51},
                                   {0, 1, -1e-9, 2.5},
                                   {0, 1, 0, 1.24},
                                   {0, 1, 0, 1.26},
                                   {0, 1, -2.5, -2},
                                   {0, 1, -2.6, -2},
                                   {5, 2, -DBL_MAX, 3},
                                   {0, 1, 100, DBL_MAX},
                                   {0, 1, 40, 40.01},
                                   {-1e308, 1e308, -1.5e308, 1.7e308},
                                   {0, 1e-310, 1e-310, 1}})) {
    expect_fit("truncated-normal", {p[0], p[1], p[2], p[3]}, [&](wide x) {
      const auto beyond = [&](wide y) { return std::erfc((y - p[0]) / p[1] / std::sqrt(wide{2})); };
      return (beyond(p[2]) - beyond(std::clamp<wide>(x, p[2], p[3]))) /
             (beyond(p[2]) - beyond(p[3]));
    });
  }
}
TEST(Fit, TruncatedNormalFarTailIsExponential) {
  for (const double distance : grid<double>({1e9, 1e300})) {
    expect_fit("truncated-normal", {-distance, 1.0, 0.0},
               [&](wide x) { return x < 0 ? 0 : -std::expm1(-x * distance); });
  }
}

void expect_piecewise(const char* name, const list& bounds, const list& weights) {
  const auto area = [&](wide x) {
    wide sum = 0;
    for (std::size_t k = 0; k + 1 < bounds.size(); ++k) {
      const wide width = wide{bounds[k + 1]} - bounds[k];
      const wide f = std::clamp<wide>((x - bounds[k]) / width, 0, 1);
      sum += weights.size() < bounds.size()
                 ? weights[k] * f
                 : width * f * (weights[k] * (1 - f / 2) + weights[k + 1] * f / 2);
    }
    return sum;
  };
  expect_fit(name, {bounds, weights}, [&](wide x) { return area(x) / area(DBL_MAX); });
}
std::vector<list> some_bounds() {
  return grid<list>({{-1, 0, 0.5, 2, 10},
                     {-1.7e308, -1e308, 1e308, 1.1e308, 1.7e308},
                     {0, 1e-312, 3e-312, 4e-312, 9e-312}});
}
TEST(Fit, PiecewiseConstant) {
  for (const list& bounds : some_bounds())
    expect_piecewise("piecewise-constant", bounds, {1, 3, 0, 2.5});
}
TEST(Fit, PiecewiseLinear) {
  for (const list& bounds : some_bounds())
    expect_piecewise("piecewise-linear", bounds, {1e308, 3e307, 0, 0, 5e307});
}

/// Gamma(2.5) or normal draws, changed by `spoil(value, how many came before)`.
bool passes_when_spoilt(bool gamma, const std::function<double(double, std::size_t)>& spoil) {
  sim::rng source{2027};
  const auto sampler = gamma ? make("gamma", {2.5}) : make("normal", {});
  std::size_t count = 0;
  return fits(testing::fit_of_reals(
      200'000, [&](double x) { return gamma ? gamma_cdf(2.5, x) : normal_cdf(x); },
      [&](std::span<double> out) {
        generate_random(out, source, sampler);
        for (double& x : out) x = spoil(x, count++);
      }));
}

TEST(Harness, CatchesSlightlyWrongSamplers) {
  const auto unchanged = [](double x, std::size_t) { return x; };
  EXPECT_TRUE(passes_when_spoilt(true, unchanged));
  EXPECT_TRUE(passes_when_spoilt(false, unchanged));
  EXPECT_FALSE(passes_when_spoilt(true, [](double x, std::size_t) { return x * 1.02; }));
  EXPECT_FALSE(passes_when_spoilt(false, [](double x, std::size_t) { return x + 0.025; }));
  // Tails that are cut where one draw in 5,000 lies beyond, and one wild value in 20,000.
  EXPECT_FALSE(passes_when_spoilt(false, [](double x, std::size_t) { return std::min(x, 3.54); }));
  EXPECT_FALSE(
      passes_when_spoilt(false, [](double x, std::size_t i) { return i % 20'000 ? x : 6; }));
  EXPECT_FALSE(fits(fit_of(
      make("gamma", {2.54}), [](wide x) { return gamma_cdf(2.5, x); }, 200'000)));
  EXPECT_FALSE(fits(fit_of(make("student-t", {40.0}), normal_cdf, 200'000)));
}

TEST(Harness, CatchesAGammaSamplerThatNeverRejects) {
  // Marsaglia and Tsang's proposal alone, of which the true sampler accepts 98.6%.
  sim::rng source{2027};
  const double d = 2.5 - 1.0 / 3;
  EXPECT_FALSE(fits(testing::fit_of_reals(
      200'000, [](double x) { return gamma_cdf(2.5, x); },
      [&](std::span<double> out) {
        generate_random(out, source, make("normal", {}));
        for (double& x : out) x = d * std::pow(std::fabs(1 + x / std::sqrt(9 * d)), 3);
      })));
}

TEST(Harness, ChiSquareAgreesWithBoost) {
  for (const std::size_t cells : {2, 3, 10, 301}) {
    std::vector<std::uint64_t> observed(cells, 1000);
    observed.front() += 150;
    observed.back() -= 150;
    const testing::fit result =
        testing::fit_of_cells(observed, list(cells, 1 / static_cast<double>(cells)));
    EXPECT_NEAR(result.chi_square, 45, 1e-6);
    EXPECT_NEAR(result.p_overall /
                    boost::math::gamma_q(static_cast<double>(cells - 1) / 2, 22.5, in_doubles{}),
                1, 1e-6);
  }
}

}  // namespace
}  // namespace seedlot::continuous_test
