// The peer in C. node_crypto.mjs is the peer in JavaScript.

#include <benchmark/benchmark.h>
#include <sodium.h>

namespace {

void sodium_randombytes_uniform(benchmark::State& state) {
  if (sodium_init() < 0) state.SkipWithError("libsodium did not start");
  for (auto _ : state) benchmark::DoNotOptimize(randombytes_uniform(1000));
}
BENCHMARK(sodium_randombytes_uniform);

}  // namespace
