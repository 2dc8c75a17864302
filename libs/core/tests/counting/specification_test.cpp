// The methods of docs/spec-counting.md, written plainly on the system's long double functions and
// with none of the library's bounds or tables. Rounding differs, but too rarely to be met here.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include <seedlot/core/unit.hpp>
#include <seedlot/testing/fit.hpp>
#include <seedlot/testing/scripted_engine.hpp>

#include "counts.hpp"

namespace seedlot::testing {
namespace {

/// Spare word i of a word, or for a negative i, side word -i.
std::uint64_t mixed(std::uint64_t word, int i) {
  std::uint64_t x = word + 0xd1b54a32d192ed03 * static_cast<std::uint64_t>(i);
  x = (x ^ x >> 27) * 0x3c79ac492ba7b653;
  x = (x ^ x >> 33) * 0x1c69b3f74ac4ae35;
  return x ^ x >> 27;
}

std::uint64_t try_number(int i, std::uint64_t word) { return i == 0 ? word : mixed(word, i); }

double open_unit(std::uint64_t word) { return (static_cast<double>(word >> 12) + 0.5) * 0x1p-52; }

struct plain_law {
  plain_law(std::vector<double> cell_means, double variance, double skewing)
      : cells(std::move(cell_means)), skew(skewing), deviation(std::sqrt(variance)) {}

  [[nodiscard]] double law(double k) const {
    long double sum = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const long double mean = cells[i];
      const long double x = std::round(mean + (i == 0 || i == 3 ? 1 : -1) * (k - cells[0]));
      if (x < 0) return 0;
      sum += (x + 0.5L) * std::log(mean) - mean - std::lgamma(x + 1) +
             std::log(2 * std::numbers::pi) / 2;
    }
    return std::exp(static_cast<double>(sum));
  }

  /// The chance that a point is accepted, if it is `edge` from the end and gives k.
  [[nodiscard]] double acceptance(double k, double edge) const {
    return law(k) * (tail / (edge * edge) + body) / (2.82 * deviation + 1.45);
  }

  /// The greatest such chance, which is met at the outer end of some count's stretch of the hat.
  [[nodiscard]] double greatest_acceptance() const {
    double greatest = 0;
    const count reach = std::lround(9.5 * deviation + 16);
    for (count offset = -reach; offset <= reach; offset += 1 + reach / 400) {
      const double k = std::floor(cells[0]) + static_cast<double>(offset);
      const double linear = std::fabs(k - cells[0] + 0.05) + 0.5 + 2 * tail - body / 2;
      const double edge = (std::sqrt(linear * linear + 4 * tail * body) - linear) / (2 * body);
      greatest = std::max(greatest, acceptance(k, edge));
    }
    return greatest;
  }

  /// What is allowed for the masses below and above the mean, in units of that of its whole part.
  [[nodiscard]] std::array<double, 2> allowances() const {
    const double f = cells[0] - std::floor(cells[0]);
    const double lift = 1 + f * (f - skew) / (2 * deviation * deviation);
    const double half = 1.2533142 * deviation * lift + 0.13 / deviation;
    const double lean = (skew / 6 + 0.5 - f) * lift;
    return {half + lean, half - lean};
  }

  /// The running sums of those masses, outwards.
  [[nodiscard]] std::vector<double> side_sums(bool upward) const {
    const double base = std::floor(cells[0]);
    std::vector<double> sums(static_cast<std::size_t>(9.5 * deviation + 16));
    double k = upward ? base : base + 1;
    for (double& mass : sums) mass = law(k += upward ? 1 : -1) / law(base);
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    return sums;
  }

  [[nodiscard]] auto from_the_mean() const {
    return [sides = std::array{side_sums(false), side_sums(true)}, allowed = allowances(),
            base = static_cast<count>(cells[0])](std::uint64_t first) {
      for (int i = 0;; ++i) {
        const double target = detail::unit_of(try_number(i, first)) * (allowed[0] + allowed[1]);
        const bool upward = target >= allowed[0];
        const std::vector<double>& sums = sides.at(upward);
        const count steps =
            std::upper_bound(sums.begin(), sums.end(), target - (upward ? allowed[0] : 0)) -
            sums.begin();
        if (steps < std::ssize(sums)) return upward ? base + 1 + steps : base - steps;
      }
    };
  }

  [[nodiscard]] count under_the_hat(std::uint64_t first) const {
    for (int i = 0;; ++i) {
      const std::uint64_t word = try_number(i, first);
      const double u = open_unit(word) - 0.5;
      const double edge = 0.5 - std::fabs(u);
      const double k = std::round((2 * tail / edge + body) * u + cells[0] - 0.05);
      const double height = (static_cast<double>(word & 0xfff) + open_unit(mixed(word, -1))) / 4096;
      if (height < acceptance(k, edge)) return static_cast<count>(k);
    }
  }

  std::vector<double> cells;
  double skew;
  double deviation;
  double tail = 0.0628 * deviation - 0.04;
  double body = 2.53 * deviation + 1.1;
};

plain_law plain(const poisson& law) { return {{law.mean()}, law.mean(), 1}; }

plain_law plain(const binomial& law) {
  const auto n = static_cast<double>(law.t());
  return {{n * law.p(), n - n * law.p()}, n * law.p() * (1 - law.p()), 1 - 2 * law.p()};
}

plain_law plain(const hypergeometric& law) {
  const auto all = static_cast<double>(law.population());
  const double a = static_cast<double>(law.marked()) / all;
  const double b = static_cast<double>(law.draws()) / all;
  return {{all * a * b, all * a * (1 - b), all * (1 - a) * b, all * (1 - a) * (1 - b)},
          all * a * b * (1 - a) * (1 - b),
          (1 - 2 * a) * (1 - 2 * b)};
}

/// Calls `check` with laws of all three kinds and variances in that range, mostly at its low end.
void for_laws(double least, double most, std::uint64_t rounds, auto check) {
  sim::rng source{5};
  for (std::uint64_t round = 0; round < rounds; ++round) {
    const double variance = least * std::pow(0.99 * most / least, std::pow(unit(source), 3));
    const double a = std::min(0.5, 0.01 + 0.55 * unit(source));
    const double b = std::min(0.5, 0.01 + 0.55 * unit(source));
    check(poisson{variance});
    check(binomial{static_cast<count>(variance / (a * (1 - a))) + 1, a});
    const double all = std::floor(variance / (a * b * (1 - a) * (1 - b))) + 2;
    const hypergeometric urn{static_cast<count>(all), static_cast<count>(all * a),
                             static_cast<count>(all * b)};
    if (plain(urn).deviation > std::sqrt(least + 0.001)) check(urn);
  }
}

void expect_values(const auto& distribution, std::size_t draws, auto value_of) {
  const std::vector<count> values = filled(distribution, draws, draws);
  sim::rng source{draws};
  for (const count value : values) ASSERT_EQ(value, value_of(source()));
}

TEST(CountingSpecification, TheHatCoversEveryLawClosely) {
  for_laws(10, 1e7, 400, [](const auto& law) {
    const double greatest = plain(law).greatest_acceptance();
    EXPECT_LT(greatest, 1) << plain(law).deviation;
    EXPECT_GT(greatest, 0.85) << plain(law).deviation;
  });
}

TEST(CountingSpecification, TheBoxAndBoundsNeverChangeADecision) {
  std::size_t draws = fit_draws(400000) / 100;
  for_laws(128, 1e7, 40, [&](const auto& law) {
    expect_values(law, ++draws,
                  [same = plain(law)](auto word) { return same.under_the_hat(word); });
  });
}

TEST(CountingSpecification, EachSideOfTheMeanFitsItsAllowanceClosely) {
  for_laws(4, 128, 1000, [](const auto& law) {
    const plain_law same = plain(law);
    for (const bool upward : {false, true}) {
      const double slack = same.allowances().at(upward) - same.side_sums(upward).back();
      EXPECT_GT(slack * same.deviation, 0.005) << same.deviation;
      EXPECT_LT(slack * same.deviation, 0.08) << same.deviation;
    }
  });
}

TEST(CountingSpecification, AMiddlingLawIsInvertedFromItsMean) {
  std::size_t draws = 4000;
  for_laws(4, 128, 40,
           [&](const auto& law) { expect_values(law, ++draws, plain(law).from_the_mean()); });
}

count poisson_from_zero(double mean, std::uint64_t word) {
  count k = -1;
  for (double sum = 0; sum <= detail::unit_of(word);) {
    const auto x = static_cast<double>(++k);
    sum += std::exp(x * std::log(mean) - mean - std::lgamma(x + 1));
  }
  return k;
}

TEST(CountingSpecification, ANarrowLawIsInvertedFromZero) {
  expect_values(poisson{3.5}, 20000, [](auto word) { return poisson_from_zero(3.5, word); });
}

TEST(CountingSpecification, ZipfsSqueezeNeverChangesADecision) {
  for (const double s : {0.05, 0.3, 1.5, 2.0, 3.0, 6.0}) {
    const auto area = [s](double x) { return (std::pow(x, 1 - s) - 1) / (1 - s); };
    expect_values(zipf{50, s}, 50000, [&](std::uint64_t first) {
      for (int i = 0;; ++i) {
        const double u = open_unit(try_number(i, first));
        const double y = area(1.5) - 1 + (area(50.5) - area(1.5) + 1) * u;
        const double k = std::round(std::pow(1 + (1 - s) * y, 1 / (1 - s)));
        if (y >= area(k + 0.5) - std::pow(k, -s)) return static_cast<count>(k);
      }
    });
  }
}

TEST(CountingSpecification, AWideNegativeBinomialIsPoissonWithAGammaMean) {
  const gamma_distribution means{3.0, (1 - 0.03) / 0.03};
  expect_values(negative_binomial{3, 0.03}, fit_draws(400000) / 2, [&](std::uint64_t word) {
    scripted_engine words{word};
    const double mean = means(words);
    return mean < 10 ? poisson_from_zero(mean, mixed(word, -2))
                     : plain(poisson{mean}).under_the_hat(mixed(word, -2));
  });
}

TEST(CountingSpecification, AMultinomialIsARunOfBinomials) {
  sim::rng source{1};
  const std::vector<count> counts = filled(multinomial{200, {2, 1, 1}}, 3000);
  for (std::size_t i = 0; i < counts.size(); i += 3) {
    ASSERT_EQ(counts[i], binomial(200, 0.5)(source));
    ASSERT_EQ(counts[i + 1], binomial(200 - counts[i], 0.5)(source));
    ASSERT_EQ(counts[i + 2], binomial(200 - counts[i] - counts[i + 1], 1)(source));
  }
}

}  // namespace
}  // namespace seedlot::testing
