// The C++ side of the fills that bench/speed.mts compares: prints the best nanoseconds a value.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

#include <benchmark/benchmark.h>

#include <seedlot/sim.hpp>

namespace {

template <class Value, class... Law>
void time_fill(const char* name, const Law&... law) {
  seedlot::sim::rng source{42};
  std::vector<Value> values(65536);
  std::chrono::duration<double, std::nano> best{1e30};
  for (int repeat = 0; repeat < 500; ++repeat) {
    const auto start = std::chrono::steady_clock::now();
    seedlot::generate_random(values, source, law...);
    benchmark::DoNotOptimize(values.data());
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
  }
  std::printf("%s %.4f\n", name, best.count() / static_cast<double>(values.size()));
}

}  // namespace

int main() {
  time_fill<std::uint64_t>("words");
  time_fill<double>("floats", seedlot::uniform_real_distribution{});
  time_fill<std::int32_t>("integers", seedlot::uniform_int_distribution{0, 999});
  time_fill<double>("normal", seedlot::normal_distribution{});
  time_fill<double>("exponential", seedlot::exponential_distribution{});
}
