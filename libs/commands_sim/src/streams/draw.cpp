#include <seedlot/commands/draw.hpp>

#include <seedlot/commands_sim.hpp>
#include <seedlot/sim/parallel.hpp>

#include "stream_options.hpp"

namespace seedlot::commands {
namespace {

struct seeded_draw_options {
  draw_options draw;
  stream_options stream;
  unsigned threads = 1;
};

/// Each output of a 32-bit engine as a value of its own.
void fill_outputs(std::span<std::uint64_t> values, auto& source) {
  const std::span<std::uint64_t> words = values.last(values.size() / 2);
  fill_words(source, words);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::uint64_t word = words[i];
    values[2 * i] = word >> 32;
    values[2 * i + 1] = word & 0xffffffff;
  }
  if (values.size() % 2 != 0) values.back() = source();
}

int run_draw(const seeded_draw_options& given) {
  const draw_plan plan = plan_draws(given.draw);
  const std::size_t block_values = given.threads == 1 ? 1 << 15 : 1 << 21;
  given.stream.with_stream([&]<class Engine>(Engine& source) {
    write_draws(given.draw, plan, block_values,
                [&]<class Value>(std::span<Value> values, const auto& distribution) {
                  if constexpr (!std::is_same_v<Value, std::uint64_t>) {
                    sim::generate_random_parallel(values, source, distribution, given.threads);
                  } else if constexpr (seedlot::detail::half_word_engine<Engine>) {
                    fill_outputs(values, source);
                  } else {
                    sim::generate_random_parallel(values, source, given.threads);
                  }
                });
  });
  return exit_status::done;
}

}  // namespace

void add_draw(command& program) {
  auto draw = program.subcommand(
      "draw", "Draw values from a distribution, the same for a seed on every machine",
      {"seedlot draw int 1 6 --seed 42 -n 10",
       "seedlot draw normal 175 7 --seed 42 --split height -n 1e6 --format npy -o heights.npy",
       "seedlot draw weighted loot.csv --seed 42 -n 5",
       "seedlot draw raw --seed 42 --engine pcg32 --skip 1e18"},
      distributions_help());
  auto& given = draw.keep<seeded_draw_options>();
  given.draw.declare(draw);
  given.stream.declare(draw);
  draw.option("--threads", "T", given.threads, "0 is one for each processor; values do not change");
  draw.run([&given] { return run_draw(given); });
}

}  // namespace seedlot::commands
