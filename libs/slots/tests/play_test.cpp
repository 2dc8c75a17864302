#include <gtest/gtest.h>

#include <seedlot/slots.hpp>
#include <seedlot/testing/scripted_engine.hpp>

#include "plain_model.hpp"

namespace seedlot::slots {
namespace {

// One reel and one row: a pays 10, and s awards two free spins, which pay triple.
game one_reel(const std::string& keys, const std::string& free_keys = "retrigger = true") {
  return parse_game(R"(name = "one reel"
    rows = 1
    bet = 5
    pay = "ways"
    blanks = ["x"]
    reels = [["x", "a", "s", "x"]]
    pays.a = { 1 = 10 }
    scatter.symbol = "s"
    )" + keys + "\n[free_spins]\nawards = { 1 = 2 }\nmultiplier = 3\n" +
                    free_keys);
}

constexpr std::uint64_t on_x = 0;
constexpr std::uint64_t on_a = std::uint64_t{1} << 62;
constexpr std::uint64_t on_s = 2 * on_a;

TEST(Play, FreeSpinsFollowOnTheSameStreamAndRetrigger) {
  testing::scripted_engine words{on_s, on_a, on_s, on_x, on_a};
  const round_result expected{60,
                              {{{2}, 0, 2}, {{1}, 30, 0}, {{2}, 0, 2}, {{0}, 0, 0}, {{1}, 30, 0}}};
  EXPECT_TRUE(play(one_reel(""), words) == expected);
  EXPECT_EQ(words.taken(), 5U);
}

TEST(Play, TheCapCutsTheLastSpinAndEndsTheRound) {
  testing::scripted_engine words{on_s, on_s, on_a, on_a};
  const round_result round = play(one_reel("max_win = 45"), words);
  EXPECT_EQ(round.win, 45U);
  EXPECT_EQ(round.spins.back().win, 15U);
  EXPECT_EQ(words.taken(), 4U);
}

TEST(Play, AWeightedStopIsTheFirstWhoseRunningSumExceedsTheDraw) {
  const game weighted = one_reel("weights = [[1099511627776, 1, 0, 1099511627775]]", "");
  const auto stop_of = [&](std::uint64_t draw) {
    testing::scripted_engine words{draw << 23};  // The weights add up to 2^41.
    return play(weighted, words).spins[0].stops[0];
  };
  EXPECT_EQ(stop_of(1099511627775), 0U);
  EXPECT_EQ(stop_of(1099511627776), 1U);
  EXPECT_EQ(stop_of(1099511627777), 3U);
}

TEST(Play, ARetriggerCountsInTheExactReturn) {
  // A free spin awards 1/2 more, so the 1/2 awarded make 1: (10/4 + 1 * 30/4) / 5 = 2.
  const return_split split = exact_return(one_reel("")).exact.value();
  EXPECT_EQ(split.rtp.total.text, "2/1");
  EXPECT_EQ(split.rtp.base.text, "1/2");
  EXPECT_EQ(split.free_spins_per_round.text, "1/1");
}

TEST(Play, TheReturnIsExactOnlyIfTheCapTakesNothing) {
  EXPECT_EQ(exact_return(one_reel("max_win = 60", "")).exact.value().rtp.total.text, "5/4");
  const return_analysis cut = exact_return(one_reel("max_win = 59", ""));
  EXPECT_FALSE(cut.exact);
  EXPECT_EQ(cut.reason, "a round can win 60 credits, which is above the cap of 59");
  EXPECT_EQ(cut.upper_bound.text, "5/4");
}

TEST(Play, ARoundPastALimitThrows) {
  std::mt19937_64 source;
  const std::string always_free = "max_win = 1_000_000_000_000\nweights = [[0, 0, 1, 0]]";
  const game endless = one_reel(always_free, "retrigger = true\nweights = [[0, 1, 99, 0]]");
  EXPECT_THROW(play(endless, source, [](const spin_event&) {}), std::range_error);

  rules rich = one_reel("").rules();
  rich.symbols[0].pays = {{1, std::uint64_t{1} << 62}};
  testing::scripted_engine words{on_s, on_a, on_a};
  EXPECT_THROW(static_cast<void>(play(game{rich}, words)), std::range_error);
  rich.free_spins.multiplier = 4;
  EXPECT_THROW(game{rich}, rule_error);
}

TEST(Play, AGameTooLargeForTablesPlaysWithoutThem) {
  std::mt19937_64 source{1};
  rules large;
  large.rows = 4;
  large.bet = 100;
  large.wild_multiplier = 2;
  for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "wild"}) {
    large.symbols.push_back(
        {name, role::paying, {{3, large.symbols.size() + 1}, {5, 40}, {6, 90}}});
  }
  large.symbols.back().role = role::wild;
  large.reels.resize(6);
  large.lines.resize(100);
  for (reel& strip : large.reels) {
    while (strip.stops.size() < 300)
      strip.stops.push_back(static_cast<symbol_id>(below(source, 8)));
    for (auto& line : large.lines) line.push_back(static_cast<std::size_t>(below(source, 4)));
  }
  const game played = game{large}.tabulated();
  EXPECT_EQ(played.table(false), nullptr);
  std::mt19937_64 plain_source = source;
  for (int count = 0; count < 500; ++count) {
    ASSERT_TRUE(play(played, source) == plain::play_round(large, plain_source));
  }
}

TEST(Play, ExplainRefusesStopsThatTheReelsLack) {
  EXPECT_THROW(static_cast<void>(explain(one_reel(""), plain::stop_list{4}, false)),
               std::invalid_argument);
  EXPECT_THROW(static_cast<void>(explain(one_reel(""), plain::stop_list{0, 0}, false)),
               std::invalid_argument);
}

}  // namespace
}  // namespace seedlot::slots
