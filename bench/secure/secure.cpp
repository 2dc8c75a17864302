#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include <seedlot/keyed_pcg32.hpp>
#include <seedlot/secure.hpp>
#include <seedlot/sim/xoshiro256.hpp>

namespace {

namespace secure = seedlot::secure;

void play_round(secure::round_stream& stream, std::int64_t draws) {
  for (std::int64_t i = 0; i < draws; ++i) benchmark::DoNotOptimize(seedlot::below(stream, 1000));
}

/// The yardstick for comparing machines.
void plain_xoshiro_word(benchmark::State& state) {
  seedlot::sim::xoshiro256ss source{42};
  for (auto _ : state) benchmark::DoNotOptimize(source());
}
BENCHMARK(plain_xoshiro_word);

void secure_integer(benchmark::State& state) {
  secure::generator source;
  for (auto _ : state) benchmark::DoNotOptimize(seedlot::below(source, 1000));
}
BENCHMARK(secure_integer);

void secure_integer_fill(benchmark::State& state) {
  secure::generator source;
  std::vector<int> values(static_cast<std::size_t>(state.range(0)));
  while (state.KeepRunningBatch(state.range(0))) {
    seedlot::generate_random(values, source, seedlot::uniform_int_distribution<int>{0, 999});
    benchmark::DoNotOptimize(values.data());
  }
}
BENCHMARK(secure_integer_fill)->Arg(16)->Arg(65'536);

void new_generator_and_one_draw(benchmark::State& state) {
  for (auto _ : state) benchmark::DoNotOptimize(secure::generator{}());
}
BENCHMARK(new_generator_and_one_draw);

void key_from_the_system(benchmark::State& state) {
  for (auto _ : state) benchmark::DoNotOptimize(secure::round_key::generate());
}
BENCHMARK(key_from_the_system);

void live_round(benchmark::State& state, const secure::scheme& scheme) {
  for (auto _ : state) {
    auto stream = scheme.deal();
    play_round(stream, state.range(0));
  }
}
BENCHMARK_CAPTURE(live_round, chacha20, secure::chacha20())->Arg(5)->Arg(40)->Arg(10'000);
BENCHMARK_CAPTURE(live_round, logged, secure::logged())->Arg(40);
BENCHMARK_CAPTURE(live_round, pcg32, seedlot::keyed_pcg32::scheme())->Arg(40);

void replayed_round(benchmark::State& state) {
  const std::string key(secure::round_key::size, 'k');
  for (auto _ : state) {
    auto stream = secure::chacha20().replay(key, 40);
    play_round(stream, 40);
  }
}
BENCHMARK(replayed_round);

void fair_round(benchmark::State& state) {
  const auto seed = secure::server_seed::generate();
  std::uint64_t nonce = 0;
  for (auto _ : state) {
    auto stream = secure::deal_fair(seed, "client seed", nonce++);
    play_round(stream, state.range(0));
  }
}
BENCHMARK(fair_round)->Arg(1)->Arg(40);

void crash_chain_step(benchmark::State& state) {
  const secure::digest start = secure::sha256("a game");
  while (state.KeepRunningBatch(1000)) {
    benchmark::DoNotOptimize(secure::fair::steps_between(start, {}, 999));
  }
}
BENCHMARK(crash_chain_step);

}  // namespace

BENCHMARK_MAIN();
