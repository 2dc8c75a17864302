// Prices a call on a share's average price by Monte Carlo. The price has the same bits on any
// number of threads, and under `mpirun` on any number of ranks.
//
// The average is geometric, so a formula gives the true price to check against.
#include <algorithm>
#include <cmath>
#include <cstdio>

#include <seedlot/runner.hpp>

namespace {

constexpr double spot = 100;
constexpr double strike = 100;
constexpr double rate = 0.05;
constexpr double volatility = 0.2;
constexpr int months = 12;
constexpr double drift = rate - volatility * volatility / 2;

struct payoffs {
  void merge(const payoffs& later) {
    sum += later.sum;
    squares += later.squares;
  }

  double sum = 0;
  double squares = 0;
};

double discounted_payoff(seedlot::sim::rng& rng) {
  const seedlot::normal_distribution<double> monthly{drift / months,
                                                     volatility / std::sqrt(months)};
  double log_price = std::log(spot);
  double log_average = 0;
  for (int month = 0; month < months; ++month) {
    log_price += monthly(rng);
    log_average += log_price / months;
  }
  return std::exp(-rate) * std::max(std::exp(log_average) - strike, 0.0);
}

// The logarithm of the average is normal.
double true_price() {
  constexpr double n = months;
  const double mean = std::log(spot) + drift * (n + 1) / (2 * n);
  const double spread = volatility * std::sqrt((n + 1) * (2 * n + 1) / (6 * n * n));
  const double d = (mean - std::log(strike)) / spread;
  const auto cdf = [](double x) { return std::erfc(-x / std::sqrt(2.0)) / 2; };
  return std::exp(-rate) *
         (std::exp(mean + spread * spread / 2) * cdf(d + spread) - strike * cdf(d));
}

}  // namespace

int main() {
  namespace runner = seedlot::runner;
  const auto ranks = runner::join_mpi();  // Null unless launched by mpirun.
  const auto paths = runner::run({.seed = 42, .rounds = 500'000}, payoffs{},
                                 [](seedlot::sim::rng& rng, std::uint64_t /*id*/, payoffs& total) {
                                   const double payoff = discounted_payoff(rng);
                                   total.sum += payoff;
                                   total.squares += payoff * payoff;
                                 },
                                 {.cluster = ranks.get()});
  if (ranks && ranks->rank() != 0) return 0;

  const auto count = static_cast<double>(paths.rounds);
  const double price = paths.total.sum / count;
  const double error = std::sqrt((paths.total.squares / count - price * price) / count);
  std::printf("simulated %.17g, standard error %.4f\nformula   %.6f\n", price, error, true_price());
  return std::abs(price - true_price()) < 4 * error ? 0 : 1;
}
