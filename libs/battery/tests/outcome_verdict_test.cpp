#include <seedlot/core/below.hpp>

#include <numeric>

#include "samples.hpp"

namespace seedlot::battery {
namespace {

using ::testing::Contains;
using draw_type = std::vector<std::int64_t>;

class OutcomeVerdict : public ::testing::Test {
 protected:
  std::int64_t pick(std::uint64_t range) {
    return static_cast<std::int64_t>(below(source_, range));
  }

  /// A draw that keeps to rules whose range starts at 0 and whose weights are whole.
  draw_type fair_draw(const outcome_rules& rules) {
    draw_type draw;
    while (draw.size() < rules.selections) {
      const std::int64_t value = pick(rules.high + 1);
      if (!rules.weights.empty() && static_cast<double>(pick(100)) >= rules.weights[value])
        continue;
      if (rules.replacement || std::count(draw.begin(), draw.end(), value) == 0)
        draw.push_back(value);
    }
    return draw;
  }

  static std::vector<finding> findings_on(const outcome_rules& rules, std::size_t draws,
                                          const std::function<draw_type()>& next_draw) {
    outcome_sample sample{rules};
    while (sample.draws() < draws) sample.add(next_draw());
    return test_outcomes(sample).findings;
  }

  static std::set<std::string> failures_of(const outcome_rules& rules, std::size_t draws,
                                           const std::function<draw_type()>& next_draw) {
    return failed_tests(findings_on(rules, draws, next_draw));
  }

  const outcome_rules wheel_{.high = 36};
  const outcome_rules lottery_{.high = 48, .selections = 6, .replacement = false};
  const outcome_rules deck_{.high = 12, .selections = 13, .replacement = false};
  const outcome_rules reels_{.high = 4, .weights = {100, 3, 0, 40, 20}, .selections = 3};
  sim::rng source_{7};
};

TEST_F(OutcomeVerdict, FairDrawsPassUnderEveryKindOfRule) {
  for (const outcome_rules& rules :
       {wheel_, lottery_, deck_, reels_, outcome_rules{.high = 1},
        outcome_rules{.high = 0xffffffff},
        outcome_rules{.high = 1, .selections = 2, .replacement = false},
        outcome_rules{.high = 9, .selections = 8, .replacement = false}}) {
    for (const std::size_t draws : {100, 30'000}) {
      EXPECT_THAT(failures_of(rules, draws, [&] { return fair_draw(rules); }), ::testing::IsEmpty())
          << rules.high << " " << draws;
    }
  }
}

TEST_F(OutcomeVerdict, AllSevenTestsApplyToALottery) {
  std::set<std::string> applied;
  for (const finding& found : findings_on(lottery_, 10'000, [&] { return fair_draw(lottery_); })) {
    if (found.p_value) applied.insert(found.test);
  }
  EXPECT_EQ(applied.size(), 7U);
}

TEST_F(OutcomeVerdict, ChiSquareAndDuplicatesMatchACountByHand) {
  std::int64_t made = 0;
  const auto findings =
      findings_on({.high = 1}, 100, [&] { return draw_type{made++ < 60 ? 0 : 1}; });
  EXPECT_EQ(findings.front().detail, "chi-square 4.0, df 1");
  EXPECT_NEAR(findings.front().p_value.value(), 0.0455003, 1e-7);
  EXPECT_EQ(findings.back().detail, "50 seen, 25 expected");
}

TEST_F(OutcomeVerdict, AByteModulo37Fails) {
  EXPECT_THAT(failures_of(wheel_, 100'000, [&] { return draw_type{pick(256) % 37}; }),
              Contains("chi-square"));
}

TEST_F(OutcomeVerdict, AShuffleThatSwapsWithAnyPositionFails) {
  const auto shuffled = [&] {
    draw_type cards(13);
    std::iota(cards.begin(), cards.end(), 0);
    for (std::int64_t& card : cards) std::swap(card, cards[pick(13)]);
    return cards;
  };
  EXPECT_THAT(failures_of(deck_, 5000, shuffled), Contains("chi-square"));
}

TEST_F(OutcomeVerdict, TheLowBitsOfAnLcgFail) {
  std::uint32_t state = 1;
  const auto step = [&] { return std::int64_t{state = state * 1664525 + 1013904223}; };
  EXPECT_THAT(failures_of({.high = 5}, 1000, [&] { return draw_type{step() % 6}; }),
              Contains("overlaps"));
  EXPECT_THAT(failures_of({.high = 0xffffffff}, 1000, [&] { return draw_type{step()}; }),
              Contains("serial-correlation"));
}

TEST_F(OutcomeVerdict, ABiasOfATenthOfAPercentFails) {
  // One spin in a thousand is forced to zero.
  EXPECT_THAT(
      failures_of(wheel_, 2'500'000, [&] { return draw_type{pick(1000) == 0 ? 0 : pick(37)}; }),
      Contains("chi-square"));
}

TEST_F(OutcomeVerdict, ARepeatedBlockFails) {
  std::uint64_t made = 0;
  const auto next_draw = [&] {
    if (made++ % 990 == 0) source_ = sim::rng{8};
    return fair_draw(lottery_);
  };
  EXPECT_THAT(failures_of(lottery_, 1000, next_draw), Contains("duplicates"));
}

TEST_F(OutcomeVerdict, AWheelThatFavoursNumbersNotYetSeenFailsTheCollector) {
  std::set<std::int64_t> seen;
  const auto next_draw = [&] {
    std::int64_t value = pick(37);
    if (seen.count(value) != 0 && pick(4) == 0) value = pick(37);
    if (seen.insert(value); seen.size() == 37) seen.clear();
    return draw_type{value};
  };
  EXPECT_THAT(failures_of(wheel_, 50'000, next_draw), Contains("coupon-collector"));
}

TEST_F(OutcomeVerdict, AStreakyWheelFailsTheRuns) {
  std::int64_t last = 0;
  const auto next_draw = [&] {
    return draw_type{last = pick(10) == 0 ? (last + 1) % 37 : pick(37)};
  };
  EXPECT_THAT(failures_of(wheel_, 10'000, next_draw), Contains("runs"));
}

TEST_F(OutcomeVerdict, ReelsThatStopTogetherFailTheInterplay) {
  const auto next_draw = [&] {
    draw_type stops = fair_draw(reels_);
    if (pick(10) == 0) stops[2] = stops[0];
    return stops;
  };
  EXPECT_THAT(failures_of(reels_, 10'000, next_draw), Contains("interplay-correlation"));
}

TEST_F(OutcomeVerdict, OneOutcomeOfWeightZeroFails) {
  int made = 0;
  const auto next_draw = [&] { return ++made == 50 ? draw_type{0, 2, 0} : fair_draw(reels_); };
  const finding first = findings_on(reels_, 1000, next_draw).front();
  EXPECT_TRUE(first.failed());
  EXPECT_EQ(first.detail, "draw 50 holds an outcome of weight 0");
}

TEST_F(OutcomeVerdict, AStuckWheelFails) {
  EXPECT_THAT(failures_of(wheel_, 50'000, [] { return draw_type{17}; }), Contains("chi-square"));
}

}  // namespace
}  // namespace seedlot::battery
