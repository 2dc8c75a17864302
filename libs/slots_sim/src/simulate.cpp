#include <seedlot/slots_sim/simulate.hpp>

#include <algorithm>

#include <fmt/format.h>

#include <seedlot/core/engine_ref.hpp>
#include <seedlot/runner/run.hpp>
#include <seedlot/slots_sim/baseline.hpp>

#include "tally.hpp"

namespace seedlot::slots_sim {
namespace {

// One thread makes the tables while the others wait, so only its own rounds repay them.
double rounds_per_thread(const runner::plan& plan, const runner::options& how) {
  const unsigned threads = how.threads != 0 ? how.threads : default_threads();
  return static_cast<double>(plan.rounds) / threads;
}

void check_direct_ids(const runner::plan& plan, std::uint64_t last_id, std::string_view engine) {
  if (plan.seeding != runner::seeding::direct || engine != sim::mulberry32::name) return;
  if (last_id <= sim::mulberry32::max()) return;
  throw std::invalid_argument(fmt::format(
      "direct seeding makes round {} a seed, but mulberry32's seeds end at {}; use lower ids or "
      "xoshiro256ss",
      last_id, sim::mulberry32::max()));
}

void add_parts(simulation& run, const slots::rules& rules, const detail::tally& total) {
  run.paid = {total.wins.total_win().minus(total.free_win), total.free_win};
  win_parts uncapped;
  for (std::size_t id = 0; id < rules.symbols.size(); ++id) {
    const win_parts won{total.symbols[id].base,
                        total.symbols[id].free_spins.times(rules.free_spins.multiplier)};
    run.symbols.push_back(won);
    uncapped.base.merge(won.base);
    uncapped.free_spins.merge(won.free_spins);
  }
  run.lost_to_cap = {uncapped.base.minus(run.paid.base),
                     uncapped.free_spins.minus(run.paid.free_spins)};
}

std::vector<convergence_point> convergence_of(const detail::tally& total) {
  std::vector<convergence_point> points;
  runner::exact_sum won;
  for (std::uint64_t rounds = 0; rounds < total.wins.rounds();) {
    won.merge(total.segments[detail::segment_of(rounds)]);
    rounds = std::min(detail::last_of_segment(rounds), total.wins.rounds() - 1) + 1;
    runner::exact_sum staked;
    staked.add_product(rounds, total.wins.bet());
    points.push_back({rounds, won.to_double() / staked.to_double()});
  }
  return points;
}

}  // namespace

simulation simulate(const slots::game& game, const runner::plan& plan, std::string_view engine,
                    runner::options how) {
  const slots::rules& rules = game.rules();
  simulation run{plan, std::string{sim::engine_name(engine)}, game_hash(game),
                 runner::statistics{rules.bet}};
  runner::check_plan(plan);
  if (plan.rounds != 0) check_direct_ids(plan, plan.first + (plan.rounds - 1), run.engine);
  how.job += fmt::format("game {} on {}", run.game_hash, run.engine);

  const slots::game played = game.tabulated(rounds_per_thread(plan, how));
  const auto play_range = [&](detail::tally& part, std::uint64_t first, std::uint64_t count) {
    detail::play_rounds(played, plan, run.engine, first, count, part);
  };
  const detail::tally total =
      runner::run_ranges(plan, detail::tally{run.wins}, play_range, how).total;

  run.wins = total.wins;
  add_parts(run, rules, total);
  run.capped_rounds = total.capped_rounds;
  run.feature_rounds = total.feature_rounds;
  run.free_spins = total.free_spins;
  run.convergence = convergence_of(total);
  const double spins = static_cast<double>(run.wins.rounds()) + static_cast<double>(run.free_spins);
  if (const auto warning = runner::independence_warning(
          run.engine, plan, spins * static_cast<double>(rules.reels.size()))) {
    run.warnings.push_back(*warning);
  }
  return run;
}

slots::round_result play_round(const slots::game& game, const runner::plan& plan, std::uint64_t id,
                               std::string_view engine) {
  check_direct_ids(plan, id, sim::engine_name(engine));
  return sim::with_engine(engine, [&]<class Engine>(std::type_identity<Engine>) {
    Engine source = runner::round_engine<Engine>(plan, id);
    engine_ref any_source{source};
    return slots::play(game, any_source);
  });
}

}  // namespace seedlot::slots_sim
