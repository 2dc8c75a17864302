// Measures how often the outcome battery fails fair draws of several games.
//
//   bench_outcome_false_alarms DRAWS RUNS SEED

#include <fmt/format.h>
#include <seedlot/battery.hpp>
#include <seedlot/sim.hpp>

#include <map>
#include <numeric>
#include <string>

namespace {

using namespace seedlot;
using namespace seedlot::battery;

outcome_sample fair_sample(const outcome_rules& rules, std::size_t draws, sim::rng& source) {
  outcome_sample sample{rules};
  std::vector<std::int64_t> pool(rules.replacement ? rules.selections : sample.range());
  std::iota(pool.begin(), pool.end(), 0);
  discrete_distribution<std::int64_t> weighted;
  if (!rules.weights.empty()) weighted = {rules.weights.begin(), rules.weights.end()};
  while (sample.draws() < draws) {
    for (std::size_t i = 0; i < rules.selections; ++i) {
      if (!rules.replacement) {
        std::swap(pool[i], pool[i + below(source, pool.size() - i)]);
      } else if (rules.weights.empty()) {
        pool[i] = static_cast<std::int64_t>(below(source, sample.range()));
      } else {
        pool[i] = weighted(source);
      }
    }
    sample.add(std::span{pool}.first(rules.selections));
  }
  return sample;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    fmt::print(stderr, "usage: bench_outcome_false_alarms DRAWS RUNS SEED\n");
    return 2;
  }
  const std::size_t draws = std::stoul(argv[1]);
  const int runs = std::stoi(argv[2]);
  sim::rng source{std::stoull(argv[3])};
  const std::vector<std::pair<std::string, outcome_rules>> games{
      {"coin", {.high = 1}},
      {"roulette", {.high = 36}},
      {"3 dice", {.high = 5, .selections = 3}},
      {"6 of 49", {.high = 48, .selections = 6, .replacement = false}},
      {"shuffle of 8", {.high = 7, .selections = 8, .replacement = false}},
      {"weighted", {.high = 5, .weights = {900, 1, 60, 0, 9, 30}, .selections = 2}},
      {"32 bits", {.high = 0xffffffff}}};
  for (const auto& [game, rules] : games) {
    int failures = 0;
    std::map<std::string, int> by_test;
    for (int run = 0; run < runs; ++run) {
      const outcome_report report = test_outcomes(fair_sample(rules, draws, source));
      failures += passes(report.findings) ? 0 : 1;
      for (const finding& found : report.findings) {
        if (found.failed()) ++by_test[found.test];
      }
    }
    fmt::print("{}, {} draws: {} of {} runs failed", game, draws, failures, runs);
    for (const auto& [test, count] : by_test) fmt::print("; {} {}", test, count);
    fmt::print("\n");
  }
}
