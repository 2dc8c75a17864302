#include <cmath>

#include <gtest/gtest.h>

#include <seedlot/runner.hpp>

namespace seedlot::runner {
namespace {

constexpr std::uint64_t all_ones = ~std::uint64_t{0};

statistics of_wins(std::uint64_t bet, const std::vector<std::uint64_t>& wins) {
  statistics totals{bet};
  totals.add(0, wins);
  return totals;
}

// The digits are Python's for (2**64 - 1)**3 and its neighbours.
TEST(ExactSum, CarriesThroughAllItsWords) {
  exact_sum square;
  square.add_product(all_ones, all_ones);
  const exact_sum cube = square.times(all_ones);
  EXPECT_EQ(cube.to_string(), "6277101735386680762814942322444851025767571854389858533375");
  EXPECT_EQ(cube.minus(square).to_string(),
            "6277101735386680762474659955523912562341090735105509425150");
  exact_sum sum = square;
  sum.add_product(2, all_ones);
  exact_sum one;
  one.add(1);
  one.merge(sum);
  EXPECT_EQ(one.to_string(), "340282366920938463463374607431768211456");
  EXPECT_EQ(one.to_double(), 0x1p128);
  EXPECT_EQ(exact_sum{}.to_string(), "0");
}

TEST(Statistics, GivesTheTextbookFigures) {
  const statistics totals = of_wins(2, {2, 4, 4, 4, 5, 5, 7, 9, 0, 0});
  EXPECT_EQ(totals.total_bet().to_string(), "20");
  EXPECT_EQ(totals.rtp(), 2);
  EXPECT_EQ(totals.hit_rate(), 0.8);
  EXPECT_DOUBLE_EQ(totals.standard_deviation(), std::sqrt(72.0 / 9) / 2);
  EXPECT_NEAR(totals.rtp_interval().high, 2 + 1.959964 * std::sqrt(0.2), 1e-6);
  EXPECT_TRUE(std::isnan(of_wins(2, {5}).standard_deviation()));
  EXPECT_TRUE(std::isnan(statistics{2}.rtp()));
  EXPECT_THROW(statistics{0}, std::invalid_argument);
}

TEST(Statistics, HugeWinsStayExact) {
  const statistics totals = of_wins(1, {all_ones, all_ones - 2, all_ones - 1});
  EXPECT_EQ(totals.total_win().to_string(), "55340232221128654842");
  EXPECT_EQ(totals.standard_deviation(), 1);
}

TEST(Statistics, EveryWinFallsInItsBin) {
  sim::rng source{5};
  for (const std::uint64_t bet :
       {std::uint64_t{1}, std::uint64_t{7}, std::uint64_t{64}, all_ones}) {
    std::vector<std::uint64_t> wins{0, bet - 1, bet, 2 * bet - 1, 2 * bet, 5 * bet - 1, 5 * bet};
    while (wins.size() < 2000) wins.push_back(source() >> (wins.size() % 64));
    std::uint64_t next = 0;
    std::size_t seen = 0;
    for (const histogram_bin& bin : of_wins(bet, wins).histogram()) {
      EXPECT_EQ(bin.lowest, std::exchange(next, bin.highest + 1));
      std::uint64_t rounds = 0;
      exact_sum sum;
      for (const std::uint64_t win : wins) {
        if (win < bin.lowest || win > bin.highest) continue;
        ++rounds;
        sum.add(win);
      }
      EXPECT_EQ(bin.rounds, rounds);
      EXPECT_TRUE(bin.win == sum);
      seen += rounds;
    }
    EXPECT_EQ(seen, wins.size());
  }
}

TEST(Statistics, OrderBatchesAndMergesChangeNothing) {
  sim::rng source{6};
  std::vector<std::uint64_t> wins(1000);
  for (std::uint64_t& win : wins) win = below(source, 3) == 0 ? below(source, 40) : 0;
  statistics odd{5};
  statistics even{5};
  for (std::size_t id = wins.size(); id-- != 0;) (id % 2 == 0 ? even : odd).add(id, wins[id]);
  odd.merge(even);
  EXPECT_TRUE(odd == of_wins(5, wins));
  EXPECT_THROW(odd.merge(statistics{6}), std::invalid_argument);
}

TEST(Statistics, KeepsTheLargestWinsWithTheLowestIds) {
  const auto kept = of_wins(1, {3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 8}).largest_wins();
  ASSERT_EQ(kept.size(), 10U);
  EXPECT_TRUE((kept.front() == round_win{12, 8}));
  EXPECT_TRUE((kept.back() == round_win{9, 3}));
}

TEST(Statistics, TheDigestSeesAWinMoveToAnotherRound) {
  EXPECT_NE(of_wins(1, {5, 0, 7}).digest(), of_wins(1, {7, 0, 5}).digest());
  EXPECT_NE(of_wins(1, {5, 0, 7}).digest(), of_wins(1, {0, 5, 7}).digest());
}

}  // namespace
}  // namespace seedlot::runner
