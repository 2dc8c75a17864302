// The counting distributions: fills, single draws, and a new distribution for each draw.

#include <absl/random/poisson_distribution.h>
#include <absl/random/zipf_distribution.h>

#include <boost/random/binomial_distribution.hpp>
#include <boost/random/geometric_distribution.hpp>
#include <boost/random/negative_binomial_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <random>

#include <fmt/format.h>

#include <seedlot/bench/comparison.hpp>
#include <seedlot/bench/mkl.hpp>

#include "sampling.hpp"

namespace seedlot::bench {
namespace {

/// A number that the compiler must read afresh.
template <class Number>
Number unknown(Number number) {
  const volatile Number stored = number;
  return stored;
}

/// Times a loop of draws, and under "new WORK" one that makes the distribution for each draw.
template <class Distribution, class Engine = plain_xoshiro, class... Parameters>
void add_both_loops(const std::string& work, const std::string& contender,
                    Parameters... parameters) {
  add_loop(work, contender, Distribution(parameters...), Engine{});
  const auto fresh = [=](Engine& source) { return Distribution(unknown(parameters)...)(source); };
  add_loop("new " + work, contender, fresh, Engine{});
}

template <class Distribution, class... Parameters>
void add_own(const std::string& work, Parameters... parameters) {
  using value = typename Distribution::result_type;
  add<value>(work, "seedlot", sim::rng{1},
             [law = Distribution(parameters...)](std::span<value> out, sim::rng& source) {
               generate_random(out, source, law);
             });
  add_both_loops<Distribution>(work, "single", parameters...);
}

#if defined(SEEDLOT_HAS_MKL)
/// Each of MKL's counting distributions has its default method at 0.
template <class Function, class... Parameters>
void add_mkl_counts(const std::string& work, Function function, Parameters... parameters) {
  add_mkl<int>(work, [=](auto stream, MKL_INT count, int* out) {
    return function(0, stream, count, out, parameters...);
  });
}
#else
#define add_mkl_counts(...)
#endif

void add_poisson(double mean) {
  const std::string work = fmt::format("poisson {}", mean);
  add_own<poisson_distribution<>>(work, mean);
  add_both_loops<std::poisson_distribution<>>(work, "libstdc++", mean);
  add_both_loops<boost::random::poisson_distribution<>>(work, "Boost", mean);
  add_both_loops<absl::poisson_distribution<>>(work, "Abseil", mean);
  add_mkl_counts(work, viRngPoisson, mean);
}

void add_binomial(int trials, double p) {
  const std::string work = fmt::format("binomial {} {}", trials, p);
  add_own<binomial_distribution<>>(work, trials, p);
  add_both_loops<std::binomial_distribution<>>(work, "libstdc++", trials, p);
  add_both_loops<boost::random::binomial_distribution<>>(work, "Boost", trials, p);
  add_mkl_counts(work, viRngBinomial, trials, p);
}

void add_geometric(double p) {
  const std::string work = fmt::format("geometric {}", p);
  add_own<geometric_distribution<>>(work, p);
  add_both_loops<std::geometric_distribution<>>(work, "libstdc++", p);
  add_both_loops<boost::random::geometric_distribution<>>(work, "Boost", p);
  add_mkl_counts(work, viRngGeometric, p);
}

void add_negative_binomial(int k, double p) {
  const std::string work = fmt::format("negative {} {}", k, p);
  add_own<negative_binomial_distribution<>>(work, k, p);
  add_both_loops<std::negative_binomial_distribution<>>(work, "libstdc++", k, p);
  add_both_loops<boost::random::negative_binomial_distribution<>>(work, "Boost", k, p);
  add_mkl_counts(work, viRngNegbinomial, k, p);
}

void add_hypergeometric(int population, int marked, int draws) {
  const std::string work = fmt::format("hyper {} {} {}", population, marked, draws);
  add_own<hypergeometric_distribution<>>(work, population, marked, draws);
  add_mkl_counts(work, viRngHypergeometric, population, draws, marked);
}

void add_zipf(int n, double s) {
  const std::string work = fmt::format("zipf {} {}", n, s);
  add_own<zipf_distribution<>>(work, n, s);
  add_both_loops<absl::zipf_distribution<>>(work, "Abseil", n - 1, s);
}

void add_multinomial(int trials) {
  const std::string work = fmt::format("multinomial {} in 5", trials);
  static constexpr double chances[] = {0.1, 0.2, 0.3, 0.15, 0.25};
  add_seedlot(work, multinomial_distribution{trials, chances});
#if defined(SEEDLOT_HAS_MKL)
  add_mkl<int>(
      work,
      [trials](auto stream, MKL_INT count, int* out) {
        return viRngMultinomial(0, stream, count, out, trials, 5, chances);
      },
      5);
#endif
}

}  // namespace

void add_benchmarks() {
  for (const double mean : {0.5, 3.9, 12.0, 100.0, 130.0, 1e6}) add_poisson(mean);
  for (const int trials : {10, 45, 100, 1000000}) add_binomial(trials, 0.3);
  add_geometric(0.1);
  add_negative_binomial(3, 0.5);
  add_negative_binomial(63, 0.5);
  add_negative_binomial(64, 0.5);
  add_negative_binomial(3, 0.03);
  add_negative_binomial(1000, 0.2);
  add_hypergeometric(80, 20, 10);
  add_hypergeometric(1000, 300, 100);
  add_hypergeometric(1000000, 300000, 100000);
  add_zipf(1000000, 1.1);
  add_zipf(1000, 2);
  add_multinomial(20);
  add_multinomial(1000);
  add_sampling();
}

}  // namespace seedlot::bench
