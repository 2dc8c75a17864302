#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include <seedlot/sim.hpp>

// Times seedlot beside its peers in one run, and prints one table of times and ratios.
// Link seedlot_comparison, which has `main`, and define `seedlot::bench::add_benchmarks`.
// A benchmark is called WORK/SIZE/CONTENDER, so --benchmark_filter='normal/65536' picks one row.

namespace seedlot::bench {

void add_benchmarks();

/// The plain xoshiro256** loop. Peers that take an engine get this one, the fastest there is.
class plain_xoshiro : public sim::detail::generator_of<std::uint64_t> {
 public:
  std::uint64_t operator()() {
    const auto word = sim::detail::xoshiro_output<sim::detail::scrambler::star_star>(state_);
    sim::detail::xoshiro_step(state_);
    return word;
  }

 private:
  sim::detail::xoshiro_state state_ = sim::xoshiro256ss{1}.state();
};

/// Registers `time(state, size)` for each size.
void add_sizes(const std::string& work, const std::string& contender,
               const std::function<void(benchmark::State&, std::size_t)>& time);
/// Aligned memory that has been touched, shared by all the benchmarks.
void* output_memory(std::size_t bytes);

/// Times `fill(std::span<Value>, engine)`. A draw is `width` values.
template <class Value, class Engine, class Fill>
void add(const std::string& work, const std::string& contender, Engine first, Fill fill,
         std::size_t width = 1) {
  add_sizes(work, contender, [=](benchmark::State& state, std::size_t size) {
    const std::span out{static_cast<Value*>(output_memory(size * width * sizeof(Value))),
                        size * width};
    Engine source = first;
    Fill own = fill;  // NOLINT(performance-unnecessary-copy-initialization): so nothing aliases it
    for ([[maybe_unused]] const auto pass : state) {
      own(out, source);
      benchmark::ClobberMemory();
    }
  });
}

/// A loop of single draws: a peer's only way to fill, and seedlot's under the name "single".
template <class Distribution, class Engine = plain_xoshiro>
void add_loop(const std::string& work, const std::string& contender, Distribution distribution,
              Engine first = {}) {
  using value = decltype(distribution(first));
  add<value>(work, contender, first, [distribution](std::span<value> out, Engine& source) mutable {
    Engine local = source;  // as a caller's own engine would, this stays in registers
    for (value& each : out) each = distribution(local);
    source = local;
  });
}

/// seedlot's `generate_random` and its loop of single draws.
template <class Distribution>
void add_seedlot(const std::string& work, const Distribution& distribution) {
  using value = detail::mapped_type<Distribution>;
  add<value>(
      work, "seedlot", sim::rng{1},
      [distribution](std::span<value> out, sim::rng& source) {
        generate_random(out, source, distribution);
      },
      detail::shape_of(distribution).values);
  if constexpr (!detail::is_vector_valued<Distribution>) {
    add_loop(work, "single", distribution, sim::rng{1});
  }
}

}  // namespace seedlot::bench
