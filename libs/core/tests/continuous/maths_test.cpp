// Our logarithms and exponentials against the C library's in long double.
// SEEDLOT_FIT_DRAWS sets how many arguments are tried in each range.

#include <gtest/gtest.h>

#include <cfloat>
#include <cstdio>
#include <numbers>
#include <vector>

#include <seedlot/sim.hpp>
#include <seedlot/testing/fit.hpp>

#if !defined(SEEDLOT_KERNELS)
namespace seedlot::maths_test {
enum class function { log, log_wide, log1p, exp, exp_wide, expm1, tan_pi };
}
#define SEEDLOT_KERNEL_NAMESPACE seedlot::maths_test
#define SEEDLOT_KERNELS <maths_kernels.inl>
#endif
#include <simd/each_target.hpp>

namespace seedlot::maths_test {
namespace {

using wide = long double;
using ranges = std::vector<std::array<double, 2>>;

double at(function which, double x) { return N_SCALAR::evaluate(which, x); }

/// Arguments are uniform over a range that holds 0, and else over the doubles in it.
double argument_in(std::array<double, 2> range, sim::rng& source) {
  if (range[0] < 0 && range[1] > 0) return range[0] + (range[1] - range[0]) * unit(source);
  const auto [low, high] = std::minmax({detail::bits_of(range[0]), detail::bits_of(range[1])});
  return std::bit_cast<double>(low + below(source, high - low + 1));
}

void expect_error_below(double bound, function which, wide (*truth)(wide), const ranges& domain) {
  if (LDBL_MANT_DIG < 64) GTEST_SKIP() << "long double is too narrow to judge by";
  sim::rng source{2027};
  double worst = 0;
  std::size_t unequal = 0;
  std::vector<double> arguments(1024);
  for (std::uint64_t done = 0; done < testing::fit_draws(50'000); done += arguments.size()) {
    for (const auto& range : domain) {
      for (double& x : arguments) x = argument_in(range, source);
      std::vector<double> results = arguments;
      SEEDLOT_DISPATCH(evaluate_each(which, results));
      for (std::size_t i = 0; i < results.size(); ++i) {
        const wide exact = truth(arguments[i]);
        const double ulp = std::ldexp(1, std::max(std::ilogb(exact), -1022) - 52);
        const auto error = static_cast<double>(std::fabs(results[i] - exact) / ulp);
        if (!(error <= worst)) worst = std::isnan(error) ? HUGE_VAL : error;
        unequal += detail::bits_of(results[i]) != detail::bits_of(at(which, arguments[i])) ? 1 : 0;
      }
    }
  }
  std::printf("greatest error: %.3f units in the last place\n", worst);
  EXPECT_LT(worst, bound);
  EXPECT_EQ(unequal, 0U);
}

TEST(Maths, Log) {
  expect_error_below(1.5, function::log, logl, {{DBL_MIN, DBL_MAX}, {0.25, 4}, {0.999, 1.001}});
}
TEST(Maths, LogWide) {
  expect_error_below(1.5, function::log_wide, logl, {{5e-324, DBL_MIN}, {0.25, 4}});
}
TEST(Maths, Log1p) {
  expect_error_below(1.5, function::log1p, log1pl,
                     {{5e-324, DBL_MAX}, {-1e-20, -0.9999}, {-0.9999, 3}});
}
TEST(Maths, Exp) {
  expect_error_below(1.5, function::exp, expl, {{-708, 709}, {-2, 2}, {1e-20, 1}});
}
TEST(Maths, ExpWide) {
  expect_error_below(1.5, function::exp_wide, expl, {{-760, 709.78}, {-700, -746}, {709, 709.78}});
}
TEST(Maths, Expm1) {
  expect_error_below(3, function::expm1, expm1l,
                     {{-50, 709.78}, {-2, 2}, {5e-324, 1}, {-1e-20, -1}});
}
TEST(Maths, TanPi) {
  const auto truth = [](wide t) {
    constexpr wide pi = std::numbers::pi_v<wide>;
    return std::fabs(t) < 0.25 ? std::tan(pi * t)
                               : 1 / std::tan(pi * (std::copysign(wide{0.5}, t) - t));
  };
  expect_error_below(6, function::tan_pi, truth,
                     {{-0.4999, 0.4999}, {1e-17, 0.4999}, {0.4999, 0x1.fffffffffffffp-2}});
}

TEST(Maths, TheEndsOfTheRanges) {
  EXPECT_EQ(at(function::log, 1), 0);
  EXPECT_EQ(at(function::log_wide, 0), -HUGE_VAL);
  EXPECT_EQ(at(function::log_wide, HUGE_VAL), HUGE_VAL);
  EXPECT_EQ(at(function::log1p, -1), -HUGE_VAL);
  EXPECT_EQ(at(function::exp, 0), 1);
  EXPECT_EQ(at(function::exp_wide, -HUGE_VAL), 0);
  EXPECT_EQ(at(function::exp_wide, 710), DBL_MAX);
  EXPECT_EQ(at(function::exp_wide, HUGE_VAL), DBL_MAX);
  EXPECT_EQ(at(function::expm1, -HUGE_VAL), -1);
  EXPECT_EQ(at(function::expm1, HUGE_VAL), DBL_MAX);
}

}  // namespace
}  // namespace seedlot::maths_test
