#include <benchmark/benchmark.h>
#include <seedlot/battery.hpp>
#include <seedlot/sim.hpp>

#include <array>

namespace {

using namespace seedlot;

/// Reports the time for 10^6 of something, of which an iteration does `count`.
void report_per_million(benchmark::State& state, const char* name, std::size_t count) {
  using counter = benchmark::Counter;
  state.counters[name] = counter{static_cast<double>(count) / 1e6,
                                 counter::kIsIterationInvariantRate | counter::kInvert};
}

void plain_xoshiro_loop(benchmark::State& state) {
  sim::xoshiro256ss source{1};
  std::array<std::uint64_t, 4096> words{};
  for ([[maybe_unused]] auto turn : state) {
    for (std::uint64_t& word : words) word = source();
    benchmark::DoNotOptimize(words);
  }
  report_per_million(state, "per_million_words", words.size());
}

void all_15_tests(benchmark::State& state) {
  const auto bits = static_cast<std::size_t>(state.range(0));
  sim::rng source{1};
  auto reader = battery::bit_reader::from_engine(source, "rng");
  battery::sequence_tester tester{bits};
  battery::bit_sequence sequence;
  reader.read(sequence, bits);
  benchmark::DoNotOptimize(tester.test(sequence));
  for ([[maybe_unused]] auto turn : state) {
    reader.read(sequence, bits);
    benchmark::DoNotOptimize(tester.test(sequence));
  }
  report_per_million(state, "per_million_bits", bits);
}

void all_7_outcome_tests(benchmark::State& state) {
  sim::rng source{1};
  const auto selections = static_cast<std::size_t>(state.range(0));
  battery::outcome_sample sample{{.high = 36, .selections = selections}};
  std::vector<std::int64_t> draw(selections);
  while (sample.values().size() < 1'000'000) {
    for (std::int64_t& value : draw) value = static_cast<std::int64_t>(below(source, 37));
    sample.add(draw);
  }
  for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(battery::test_outcomes(sample));
  report_per_million(state, "per_million_selections", sample.values().size());
}

BENCHMARK(plain_xoshiro_loop);
BENCHMARK(all_15_tests)
    ->Arg(100)
    ->Arg(1000)
    ->Arg(100'000)
    ->Arg(1'000'000)
    ->Arg(1 << 20)
    ->Arg(999'983)
    ->Arg(10'000'000);
BENCHMARK(all_7_outcome_tests)->Arg(1)->Arg(6);

}  // namespace

BENCHMARK_MAIN();
