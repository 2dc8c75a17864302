// Each counting distribution against Boost.Math or a closed form, on both sides of every change of
// method and at extreme parameters. SEEDLOT_FIT_DRAWS=1e9 makes each case a long run.

#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numbers>
#include <numeric>

#include <seedlot/testing/fit.hpp>

#include "counts.hpp"

namespace seedlot::testing {
namespace {

using count_cdf = std::function<double(count)>;
using count_fill = std::function<void(std::span<count>)>;
constexpr boost::math::policies::policy<boost::math::policies::promote_double<false>> in_doubles;

double as_double(count k) { return static_cast<double>(k); }

/// The normal law with Edgeworth's first correction, which is off by about 1 / variance.
count_cdf nearly_normal(double mean, double variance, double third_cumulant) {
  return [=](count k) {
    const auto base = static_cast<count>(mean);
    const double z = (as_double(k - base) + 0.5 - (mean - as_double(base))) / std::sqrt(variance);
    const double density = std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi);
    return std::erfc(-z / std::numbers::sqrt2) / 2 -
           density * third_cumulant / std::pow(variance, 1.5) * (z * z - 1) / 6;
  };
}

count_cdf poisson_cdf(double mean) {
  if (mean > 1e7) return nearly_normal(mean, mean, mean);
  return [=](count k) {
    return k > two_to(30) ? 1 : boost::math::gamma_q(as_double(k) + 1, mean, in_doubles);
  };
}

count_cdf binomial_cdf(count n, double p) {
  const double variance = as_double(n) * p * (1 - p);
  if (variance > 1e7) return nearly_normal(as_double(n) * p, variance, variance * (1 - 2 * p));
  if (p < 1e-12) return poisson_cdf(as_double(n) * p);
  return [=](count k) {
    return k >= n ? 1 : boost::math::ibetac(as_double(k) + 1, as_double(n - k), p, in_doubles);
  };
}

count_cdf geometric_cdf(double p) {
  return [=](count k) { return -std::expm1((as_double(k) + 1) * std::log1p(-p)); };
}

count_cdf negative_binomial_cdf(double k, double p) {
  const double mean = k * (1 - p) / p;
  if (k * (1 - p) > 1e7) return nearly_normal(mean, mean / p, mean * (2 - p) / (p * p));
  return [=](count x) {
    if (as_double(x) > 100 * (mean + 1 / p)) return 1.0;
    return p < 1e-12 ? boost::math::gamma_p(k, (as_double(x) + 1) * p, in_doubles)
                     : boost::math::ibeta(k, as_double(x) + 1, p, in_doubles);
  };
}

count_cdf hypergeometric_cdf(count all, count marked, count draws) {
  const double a = as_double(marked) / as_double(all);
  const double b = as_double(draws) / as_double(all);
  const double mean = a * as_double(draws);
  const double variance = mean * (1 - a) * (1 - b);
  if (variance > 1e7) return nearly_normal(mean, variance, variance * (1 - 2 * a) * (1 - 2 * b));
  if (all > two_to(50)) return binomial_cdf(draws, a);

  const auto log_choose = [](count n, count k) {
    return std::lgamma(n + 1.0L) - std::lgamma(k + 1.0L) - std::lgamma(n - k + 1.0L);
  };
  const count first = std::max<count>(0, draws - (all - marked));
  std::vector<double> sums;
  for (count k = first; k <= std::min(marked, draws); ++k) {
    sums.push_back(static_cast<double>(std::exp(
        log_choose(marked, k) + log_choose(all - marked, draws - k) - log_choose(all, draws))));
  }
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  return [=](count k) { return sums.at(k - first); };
}

/// The first terms are added one by one, and the rest by Euler and Maclaurin's formula.
count_cdf zipf_cdf(count n, double s) {
  std::vector<double> sums(1001);
  for (count k = 1; k <= 1000; ++k) sums[k] = sums[k - 1] + std::pow(k, -s);
  const auto sum_to = [=](count k) {
    if (k <= 1000) return sums[k];
    const double ratio = std::log((as_double(k) + 0.5) / 1000.5);
    const double integral =
        s == 1 ? ratio : std::pow(1000.5, 1 - s) * std::expm1((1 - s) * ratio) / (1 - s);
    return sums[1000] + integral +
           s / 24 * (std::pow(as_double(k) + 0.5, -s - 1) - std::pow(1000.5, -s - 1));
  };
  return [=](count k) { return sum_to(k) / sum_to(n); };
}

template <class Distribution>
count_fill filler(const Distribution& distribution) {
  static std::uint64_t cases = 0;
  return [distribution, source = sim::rng{++cases}](std::span<count> out) mutable {
    generate_random(out, source, distribution);
  };
}

template <class Distribution>
::testing::AssertionResult follows(const Distribution& distribution, const count_cdf& cdf) {
  return fits(fit_of_counts(fit_draws(400000), distribution.min(), distribution.max(), cdf,
                            filler(distribution)));
}

/// Whether each of the low three bytes takes every value equally often.
::testing::AssertionResult has_random_low_digits(const count_fill& fill) {
  std::vector<count> values(100000);
  fill(values);
  std::vector<std::uint64_t> seen(3 * 256);
  for (const count value : values) {
    for (int byte = 0; byte < 3; ++byte) ++seen[256 * byte + (value >> 8 * byte & 0xff)];
  }
  return fits(fit_of_cells(seen, std::vector<double>(seen.size(), 1.0 / (3 * 256))));
}

TEST(CountingFit, Poisson) {
  for (const double mean : {1e-4, 0.5, 3.999999, 4.0, 17.3, 100.0, 127.99, 128.0, 1000.0,
                            1e6 + 0.25, 1e10, 1e16, 9e18}) {
    EXPECT_TRUE(follows(poisson{mean}, poisson_cdf(mean))) << mean;
  }
}

TEST(CountingFit, Binomial) {
  const std::pair<count, double> grid[] = {{1, 0.5},
                                           {2, 0.999},
                                           {15, 0.5},
                                           {16, 0.5},
                                           {63, 0.95},
                                           {64, 0.95},
                                           {100, 0.3},
                                           {609, 0.7},
                                           {610, 0.7},
                                           {4005, 0.001},
                                           {4004, 0.999},
                                           {1000000, 0.51},
                                           {two_to(61), 1e-18},
                                           {two_to(61), 1e-17},
                                           {two_to(61), 1e-16},
                                           {two_to(53), 0.3},
                                           {INT64_MAX, 0.5},
                                           {two_to(50), 0.999}};
  for (const auto& [n, p] : grid) {
    EXPECT_TRUE(follows(binomial{n, p}, binomial_cdf(n, p))) << n << ' ' << p;
  }
}

TEST(CountingFit, Geometric) {
  for (const double p : {0.9999, 0.5, 0.1, 1e-5, 0x1.01p-32, 0x1.fep-33, 5e-17, 6e-18}) {
    EXPECT_TRUE(follows(geometric{p}, geometric_cdf(p))) << p;
  }
}

TEST(CountingFit, NegativeBinomial) {
  const std::pair<double, double> grid[] = {{1, 0.5},     {63.9, 0.5}, {64, 0.5},    {1, 1.0 / 32},
                                            {1, 0.031},   {0.01, 0.1}, {0.01, 1e-4}, {3, 0.03},
                                            {1e4, 0.999}, {1000, 0.2}, {2.5, 1e-16}, {1e17, 0.5}};
  for (const auto& [k, p] : grid) {
    EXPECT_TRUE(follows(negative_binomial{k, p}, negative_binomial_cdf(k, p))) << k << ' ' << p;
  }
}

TEST(CountingFit, Hypergeometric) {
  const std::array<count, 3> grid[] = {{2, 1, 1},
                                       {52, 4, 5},
                                       {80, 20, 10},
                                       {80, 60, 70},
                                       {62, 31, 31},
                                       {64, 32, 32},
                                       {2046, 1023, 1023},
                                       {2048, 1024, 1024},
                                       {1000, 300, 100},
                                       {1000, 700, 100},
                                       {1000, 300, 900},
                                       {1000, 700, 900},
                                       {10000, 7000, 1000},
                                       {10000, 3000, 9000},
                                       {10000, 7000, 9000},
                                       {1000000, 10500, 1000},
                                       {two_to(62), two_to(60), 20},
                                       {two_to(62), two_to(60), 200},
                                       {two_to(62), two_to(60), 2000},
                                       {INT64_MAX, two_to(61), 3 * two_to(61)}};
  for (const auto& [all, marked, draws] : grid) {
    EXPECT_TRUE(follows(hypergeometric{all, marked, draws}, hypergeometric_cdf(all, marked, draws)))
        << all << ' ' << marked << ' ' << draws;
  }
}

TEST(CountingFit, Zipf) {
  const std::pair<count, double> grid[] = {{2, 1},
                                           {10, 0},
                                           {1000, 0.5},
                                           {1000, 1},
                                           {1000, 2},
                                           {100, 7},
                                           {1000000, 1 + 1e-15},
                                           {1000000, 1.1},
                                           {two_to(24), 0.2},
                                           {two_to(25) + 2, 0},
                                           {INT64_MAX, 0},
                                           {INT64_MAX, 1},
                                           {INT64_MAX, 1.5}};
  for (const auto& [n, s] : grid) EXPECT_TRUE(follows(zipf{n, s}, zipf_cdf(n, s))) << n << ' ' << s;
}

/// The sum of any of the counts is binomial, which tests how they depend on each other too.
TEST(CountingFit, Multinomial) {
  const std::vector<double> weights{1, 0, 6, 0.5, 2.5};
  for (const count trials : {count{3}, count{100}, two_to(60)}) {
    for (const auto& [first, second] : {std::pair{0, 1}, {2, 3}, {0, 4}, {3, 4}}) {
      const count_fill sums = [first = first, second = second,
                               fill = filler(multinomial{trials, weights})](std::span<count> out) {
        std::vector<count> counts(5 * out.size());
        fill(counts);
        for (std::size_t i = 0; i < out.size(); ++i) {
          out[i] = counts[5 * i + first] + counts[5 * i + second];
        }
      };
      const count_cdf cdf = binomial_cdf(trials, (weights[first] + weights[second]) / 10);
      EXPECT_TRUE(fits(fit_of_counts(fit_draws(50000), 0, trials, cdf, sums))) << trials;
    }
  }
}

TEST(CountingFit, HugeCountsHaveRandomLowDigits) {
  EXPECT_TRUE(has_random_low_digits(filler(poisson{1e16})));
  EXPECT_TRUE(has_random_low_digits(filler(poisson{9e18})));
  EXPECT_TRUE(has_random_low_digits(filler(binomial{two_to(62), 0.7})));
  EXPECT_TRUE(has_random_low_digits(filler(geometric{5e-17})));
  EXPECT_TRUE(has_random_low_digits(filler(negative_binomial{2, 1e-17})));
  EXPECT_TRUE(has_random_low_digits(filler(hypergeometric{INT64_MAX, two_to(62), two_to(61)})));
  EXPECT_TRUE(has_random_low_digits(filler(zipf{INT64_MAX, 0.25})));
}

/// Draws, then changed by `spoil`.
count_fill spoilt(const count_fill& fill, count (*spoil)(count)) {
  return [=](std::span<count> out) {
    fill(out);
    std::transform(out.begin(), out.end(), out.begin(), spoil);
  };
}

TEST(CountingFit, CatchesSlightlyWrongSamplers) {
  EXPECT_FALSE(follows(poisson{100.2}, poisson_cdf(100)));
  EXPECT_FALSE(follows(poisson{1e16 + 2e6}, poisson_cdf(1e16)));
  EXPECT_FALSE(follows(binomial{100, 0.301}, binomial_cdf(100, 0.3)));
  EXPECT_FALSE(follows(geometric{0.102}, geometric_cdf(0.1)));
  EXPECT_FALSE(follows(negative_binomial{3.05, 0.05}, negative_binomial_cdf(3, 0.05)));
  EXPECT_FALSE(follows(zipf{1000, 1.01}, zipf_cdf(1000, 1)));
  // Drawing with replacement, which has the same mean.
  EXPECT_FALSE(follows(binomial{100, 0.3}, hypergeometric_cdf(1000, 300, 100)));

  // One draw in 10,000 belongs above 139.
  const count_fill cut =
      spoilt(filler(poisson{100}), [](count k) { return std::min<count>(k, 139); });
  EXPECT_FALSE(fits(fit_of_counts(400000, 0, INT64_MAX, poisson_cdf(100), cut)));
  // What a count that has passed through a double looks like.
  EXPECT_FALSE(has_random_low_digits(
      spoilt(filler(poisson{1e16}), [](count k) { return static_cast<count>(as_double(k)); })));
}

}  // namespace
}  // namespace seedlot::testing
