// bench_slots [BENCHMARK OPTIONS] [GAME.toml...]
// Times each game, by default the two examples, and one that is too large for tables.
#include <filesystem>

#include <benchmark/benchmark.h>

#include <seedlot/slots_sim.hpp>

namespace {

using namespace seedlot;

// Six reels of 300 stops, four rows and 100 lines, with a doubling wild and free spins.
slots::game large_game() {
  sim::rng rng{1};
  slots::rules rules;
  rules.name = "large";
  rules.rows = 4;
  rules.bet = 100;
  for (std::uint64_t rank = 1; rank <= 12; ++rank) {
    rules.symbols.push_back({std::to_string(rank),
                             rank == 12 ? slots::role::wild : slots::role::paying,
                             {{3, 2 * rank}, {4, 8 * rank}, {5, 30 * rank}, {6, 100 * rank}}});
  }
  rules.symbols.push_back({"scatter", slots::role::scatter, {{3, 200}, {4, 1000}}});
  rules.wild_multiplier = 2;
  rules.free_spins = {{{3, 10}}, 2, true, {}};
  const std::vector<std::size_t> copies{39, 39, 36, 36, 33, 24, 24, 18, 15, 12, 9, 12, 3};
  rules.reels.resize(6);
  rules.lines.resize(100);
  for (slots::reel& strip : rules.reels) {
    for (std::size_t id = 0; id < copies.size(); ++id) {
      strip.stops.insert(strip.stops.end(), copies[id], static_cast<slots::symbol_id>(id));
    }
    seedlot::shuffle(strip.stops, rng);
    for (auto& line : rules.lines) line.push_back(static_cast<std::size_t>(below(rng, rules.rows)));
  }
  return slots::game{rules};
}

// `work()` handles `items` rounds, words or games.
template <class Work>
void time(const std::string& name, std::uint64_t items, Work work) {
  benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) mutable {
    while (state.KeepRunning()) benchmark::DoNotOptimize(work());
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
  })->UseRealTime();
}

void time_game(const std::string& name, const slots::game& game) {
  constexpr std::uint64_t rounds = 20'000'000;
  for (const unsigned threads : {1U, 2U}) {
    time(name + "/simulate/threads:" + std::to_string(threads), rounds, [=] {
      return slots_sim::simulate(game, {1, rounds}, "rng", {.threads = threads}).free_spins;
    });
  }
  time(name + "/simulate/1000 rounds", 1000, [=] {
    return slots_sim::simulate(game, {1, 1000}, "rng", {.threads = 1}).free_spins;
  });
  time(name + "/play", 1, [game, rng = sim::rng{1}, round = slots::round_result{}]() mutable {
    slots::play(game, rng, round);
    return round.win;
  });
  time(name + "/tabulate", 1, [=] { return game.tabulated().ceiling(); });
  time(name + "/exact_return", 1, [=] { return slots::exact_return(game).upper_bound.value; });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  std::vector<std::string> paths{argv + 1, argv + argc};
  if (paths.empty())
    paths = {SEEDLOT_GAMES "/lantern-festival.toml", SEEDLOT_GAMES "/tide-pools.toml"};
  for (const std::string& path : paths) {
    const std::string name = std::filesystem::path{path}.stem().string();
    time_game(name, slots::load_game(path));
    time(name + "/load", 1, [=] { return slots::load_game(path).ceiling(); });
  }
  time_game("large", large_game());
  benchmark::RunSpecifiedBenchmarks();
}
