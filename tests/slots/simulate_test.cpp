#include <gtest/gtest.h>

#include <seedlot/slots_sim.hpp>
#include <seedlot/testing/shell.hpp>

namespace seedlot::slots_sim {
namespace {

slots::game example_game(const std::string& name) {
  return slots::load_game(testing::source_folder() + "/examples/games/" + name + ".toml");
}

slots::game with_cap(const slots::game& game, slots::credits cap) {
  slots::rules capped = game.rules();
  capped.max_win = cap;
  return slots::game{capped};
}

// Every figure again, from rounds replayed singly and taken apart by `explain`.
void expect_sum_of_rounds(const slots::game& game, const simulation& run) {
  const slots::rules& rules = game.rules();
  simulation sum{run.plan, run.engine, run.game_hash, runner::statistics{rules.bet}};
  sum.symbols.resize(rules.symbols.size());
  for (std::uint64_t count = 0; count < run.plan.rounds; ++count) {
    const std::uint64_t id = run.plan.first + count;
    const slots::round_result round = play_round(game, run.plan, id, run.engine);
    sum.wins.add(id, round.win);
    sum.capped_rounds += round.win == rules.max_win ? 1 : 0;
    sum.feature_rounds += round.spins.size() > 1 ? 1 : 0;
    sum.free_spins += round.spins.size() - 1;
    for (const slots::spin_result& spin : round.spins) {
      const bool free = &spin != round.spins.data();
      const auto part = free ? &win_parts::free_spins : &win_parts::base;
      slots::credits uncapped = 0;
      for (const slots::win_detail& won : slots::explain(game, spin.stops, free).wins) {
        const slots::credits win = won.win * (free ? rules.free_spins.multiplier : 1);
        (sum.symbols[won.symbol].*part).add(win);
        uncapped += win;
      }
      (sum.paid.*part).add(spin.win);
      (sum.lost_to_cap.*part).add(uncapped - spin.win);
    }
    if (sum.convergence.size() < run.convergence.size() &&
        run.convergence[sum.convergence.size()].rounds == count + 1) {
      sum.convergence.push_back({count + 1, sum.wins.rtp()});
    }
  }
  const bool related = run.engine.starts_with("pcg") && run.plan.seeding == runner::seeding::direct;
  EXPECT_EQ(run.warnings.size(), related ? 1U : 0U);
  sum.warnings = run.warnings;
  EXPECT_EQ(to_json(game, run), to_json(game, sum));
  EXPECT_TRUE(run == sum);
  EXPECT_EQ(run.convergence.back().rounds, run.plan.rounds);
  EXPECT_GT(run.feature_rounds, 0U);
}

TEST(Simulate, IsTheSumOfItsRoundsOnEveryEngine) {
  const slots::game game = with_cap(example_game("lantern-festival"), 1000).tabulated();
  for (const std::string_view engine : sim::engine_names) {
    for (const runner::seeding seeding : {runner::seeding::child, runner::seeding::direct}) {
      SCOPED_TRACE(engine);
      const simulation run = simulate(game, {42, 1500, 1'000'001, seeding}, engine, {.threads = 3});
      expect_sum_of_rounds(game, run);
      EXPECT_GT(run.capped_rounds, 0U);
    }
  }
}

TEST(Simulate, TablesAndThreadsChangeNothing) {
  for (const char* name : {"lantern-festival", "tide-pools"}) {
    const slots::game game = example_game(name);
    const runner::plan last_ids{5, 5000, 0 - std::uint64_t{5000}};
    const simulation run = simulate(game, last_ids, "rng", {.threads = 1});
    expect_sum_of_rounds(game, run);
    EXPECT_TRUE(simulate(game.tabulated(), last_ids, "xoshiro256**", {.threads = 2}) == run);
  }
}

TEST(Simulate, ATableOfOnlyTheLikeliestSpinsChangesNothing) {
  for (const char* name : {"lantern-festival", "tide-pools"}) {
    const slots::game game = example_game(name).tabulated(300'000);
    ASSERT_NE(game.table(false), nullptr);
    EXPECT_FALSE(game.table(false)->complete);
    expect_sum_of_rounds(game, simulate(game, {6, 5000}));
  }
}

TEST(Simulate, InstructionSetsChangeNothing) {
  const slots::game game = example_game("lantern-festival");
  const instruction_set active = active_instruction_set();
  const simulation expected = simulate(game, {8, 3000, 5});
  for (const instruction_set set : available_instruction_sets()) {
    use_instruction_set(set);
    EXPECT_TRUE(simulate(game, {8, 3000, 5}) == expected) << name_of(set);
  }
  use_instruction_set(active);
}

// With a total weight of about 2^64 / 3, a third of the words are rejected.
TEST(Simulate, RejectedWordsShiftTheStreamAsInASingleRound) {
  slots::rules rules = example_game("lantern-festival").rules();
  for (slots::reel& strip : rules.reels) {
    strip.weights.assign(strip.stops.size(), ~std::uint64_t{0} / 3 / strip.stops.size() + 99);
  }
  const slots::game game{rules};
  expect_sum_of_rounds(game, simulate(game, {1, 2000}));
}

TEST(Simulate, TotalsPassSixtyFourBits) {
  const slots::game game = slots::parse_game(R"(name = "rich"
    rows = 1
    bet = 9007199254740993
    pay = "ways"
    reels = [["a"]]
    pays.a = { 1 = 9223372036854775807 })");
  const simulation run = simulate(game, {1, 1'000'000});
  EXPECT_EQ(run.wins.total_bet().to_string(), "9007199254740993000000");
  EXPECT_EQ(run.wins.total_win().to_string(), "9223372036854775807000000");
  EXPECT_EQ(run.symbols[0].total().to_string(), "9223372036854775807000000");
  EXPECT_EQ(run.wins.standard_deviation(), 0);
}

TEST(Simulate, TheExamplesApproachTheirExactReturns) {
  for (const char* name : {"lantern-festival", "tide-pools"}) {
    const slots::game game = example_game(name);
    const double exact = slots::exact_return(game).exact.value().rtp.total.value;
    const runner::statistics wins = simulate(game, {1, 2'000'000}).wins;
    EXPECT_NEAR(exact, 0.96, 0.001);
    EXPECT_NEAR(wins.rtp(), exact, 2 * wins.margin(wins.rounds()));
  }
}

}  // namespace
}  // namespace seedlot::slots_sim
