#include <numeric>

#include <seedlot/core/shuffle.hpp>

#include "samples.hpp"

namespace seedlot::battery {
namespace {

struct lottery {
  std::int64_t balls = 49;
  std::size_t drawn = 7;
  /// The first so many are published in order.
  std::size_t sorted = 6;
  std::size_t draws = 300;
  /// Ball 1 is left out of every other draw.
  bool rigged = false;
};

outcome_report test_lottery(const lottery& game, std::uint64_t seed, auto order) {
  sim::rng source{seed};
  outcome_sample sample{
      {.low = 1, .high = game.balls, .selections = game.drawn, .replacement = false}};
  while (sample.draws() < game.draws) {
    const int left_out = game.rigged && sample.draws() % 2 == 0 ? 1 : 0;
    std::vector<std::int64_t> balls(game.balls - left_out);
    std::iota(balls.begin(), balls.end(), 1 + left_out);
    seedlot::shuffle(balls, source);
    std::sort(balls.data(), balls.data() + game.sorted, order);
    sample.add(std::span{balls}.first(game.drawn));
  }
  return test_outcomes(sample);
}

TEST(SortedDraws, FairLotteriesFailNoMoreOftenThanOtherFairSamples) {
  int failures = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    for (const lottery game : {lottery{}, lottery{40, 5, 5}, lottery{10, 3, 3, 3000}}) {
      const outcome_report report = test_lottery(game, seed, std::less{});
      EXPECT_EQ(report.sorted_selections, game.sorted);
      failures += passes(report.findings) ? 0 : 1;
    }
  }
  EXPECT_LE(failures, 3);
}

TEST(SortedDraws, OnlyTheTestsThatIgnoreOrderApply) {
  const outcome_report report = test_lottery({.draws = 10'000}, 1, std::greater{});
  std::set<std::string> applied;
  for (const finding& found : report.findings) {
    if (found.p_value) applied.insert(found.test + found.variant);
  }
  EXPECT_THAT(applied, ::testing::ElementsAre("chi-squaretotals", "coupon-collector", "duplicates",
                                              "overlaps"));
}

TEST(SortedDraws, ARiggedBallAndADeckInOrderStillFail) {
  EXPECT_FALSE(passes(test_lottery({.draws = 5000, .rigged = true}, 1, std::less{}).findings));
  EXPECT_FALSE(passes(test_lottery({10, 10, 10}, 1, std::less{}).findings));
}

}  // namespace
}  // namespace seedlot::battery
