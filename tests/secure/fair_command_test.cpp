// The answers are among the published ones in libs/secure/tests/published_outcomes.tsv.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <seedlot/testing/shell.hpp>

namespace seedlot {
namespace {

const std::string dice_bet =
    "dice --server-seed f2ac89b608eeb01312d115bce6741b32"
    " --client-seed 86ff027f15c48241af7f54a726690ee7 --nonce 0";
const std::string table_seeds =
    " --server-seed 18e93f4a7b5b58d2569765766d1b6c3296bbd8430d6f20249044d72f14720159"
    " --client-seed bb62964774 --nonce 1";
const std::string crash_game =
    "crash --formula bustabit"
    " --hash b2acd37fbdb5509926ab5d7329704c840f8467266c90019682f3b260a029bdba"
    " --salt 0000000000000000004d6ec16dafe9d8370958664c1dc422f452892264c59526";

void expect_prints(const std::string& arguments, const std::string& text) {
  const auto result = testing::run("seedlot fair " + arguments);
  EXPECT_EQ(result.status, 0) << arguments << '\n' << result.err;
  EXPECT_EQ(result.out, text + "\n") << arguments;
}

void expect_tells(const std::string& arguments, int status, const std::string& message) {
  const auto result = testing::run("seedlot fair " + arguments);
  EXPECT_EQ(result.status, status) << arguments;
  EXPECT_THAT(result.err, ::testing::HasSubstr(message)) << arguments;
}

TEST(FairCommand, RecomputesEachGame) {
  expect_prints(dice_bet, "28.07");
  expect_prints(dice_bet + " --bets 2", "28.07\n29.02");
  expect_prints(
      "limbo --server-seed 5c5c42b55822f994bd955a4416775190"
      " --client-seed 40cea334816e7a68ed62d208ce4a2572 --nonce 0",
      "17.41");
  expect_prints(
      "roulette --client-seed ec75fca98de6f2d9 --nonce 20 --server-seed"
      " 735249f062ac025044a8523aa92e034803f02d6b75129abc97e8b1be19aab9b4",
      "34");
  expect_prints("wheel --segments 20" + table_seeds, "15");
  expect_prints("plinko --rows 16" + table_seeds, "RRLRLLLLRLLLRLLL");
  expect_prints("keno" + table_seeds, "31 36 12 32 2 8 20 10 25 17");
  expect_prints("cards --count 3" + table_seeds, "QD KS 6D");
  expect_prints("video-poker" + table_seeds, "QD KS 5C QH 2H 4S 8H 5D 9C 7H");
  const std::string mines =
      "mines --mines 3 --server-seed 'server seed' --client-seed 'client seed' --nonce 1";
  expect_prints(mines, "18 15 5");
  expect_prints(mines + " --sorted --first-tile 1", "6 16 19");
  expect_prints(crash_game, "1.26");
  expect_prints(
      "crash --hash 9dd9a4ce539a7d11a36a96c71f3d939c46d972b2e56254bc85ea2c0681541dca"
      " --salt 23eb7069c6fc5b1369b92f5321af9f63",
      "7.74");
}

TEST(FairCommand, ChecksASeedAgainstItsCommitment) {
  const std::string hash = "1c7bc4411405303e0f84ab57dea9691c6376ee6891b289a65edac408519e6009";
  const std::string seed =
      "commitment --server-seed e3f1b5c2a9d84f6e7b0c1d2e3f4a5b6c7d8e9f0a1b2c3d4e5f60718293a4b5c6";
  expect_prints(seed, hash);
  expect_tells(seed + " --commitment " + hash, 0, "matches");
  expect_tells(dice_bet + " --commitment " + hash, 1, "does NOT match");
  expect_tells(dice_bet + " --commitment 1c7b", 2, "--commitment must be 64 hex digits");
}

TEST(FairCommand, ChecksAResultAsPlayersPasteIt) {
  expect_tells(dice_bet + " --expect 28.070", 0, "as expected");
  expect_tells(dice_bet + " --expect 28.08", 1, "is 28.07, not 28.08");
  expect_tells(dice_bet + " --expect 28,07", 2, "a comma separates values");
  expect_tells("cards --count 3 --expect '[qd, ks, 6d]'" + table_seeds, 0, "as expected");
}

TEST(FairCommand, ReadsCardsInTheWaysThatSitesWriteThem) {
  const std::string hand = "video-poker" + table_seeds + " --expect ";
  for (const char* const start : {"Q♦ K♠️ 5♣", "♦Q,♠K,♣5", "Q-diamond K-spade 5-club",
                                  "QdKs5c", "queen of diamonds, King of Spades, five of clubs"}) {
    expect_tells(hand + "'" + start + " QH 2H 4S 8H 5D 9C 7H'", 0, "as expected");
  }
  const std::string shoe = "cards --count 100" + table_seeds;
  EXPECT_THAT(testing::run("seedlot fair " + shoe).out, ::testing::HasSubstr("10"));
  expect_tells(shoe + " --expect \"$(seedlot fair " + shoe + " | sed s/10/T/g)\"", 0,
               "as expected");
  expect_tells("cards --count 2 --expect 'Q♦ K♣'" + table_seeds, 1, "is KS, not KC");
}

TEST(FairCommand, ReadsAPlinkoBucketAndSetsInAnyOrder) {
  const std::string plinko = "plinko --rows 16" + table_seeds + " --expect ";
  for (const char* const claim : {"5", "r,r,l,r,l,l,l,l,r,l,l,l,r,l,l,l", "1101000010001000"}) {
    expect_tells(plinko + claim, 0, "as expected");
  }
  expect_tells(plinko + "6", 1, "the bucket is 5");
  expect_tells("keno --expect 2,8,10,12,17,20,25,31,32,36" + table_seeds, 0, "as expected");
  expect_tells("keno --expect 2,8,10,12,17,20,25,31,32,37" + table_seeds, 1, "is 36, not 37");
  expect_tells(
      "mines --mines 3 --server-seed 'server seed' --client-seed 'client seed' --nonce 1"
      " --expect '5 15 18'",
      0, "as expected");
}

TEST(FairCommand, AClaimThatCannotBeReadAccusesNobody) {
  expect_tells(dice_bet + " --expect win", 2, "'win' is not a number");
  expect_tells("cards --count 2 --expect 'QD joker'" + table_seeds, 2, "'joker' is not a card");
  for (const std::string claim : {"0.3x", "17"}) {
    expect_tells("plinko --rows 16 --expect " + claim + table_seeds, 2, "or a bucket");
  }
}

// The multipliers are from both formulas in Python, on its hmac module.
TEST(FairCommand, SaysWhichLimboFormulaAResultFits) {
  const std::string bet =
      "limbo --server-seed f2ac89b608eeb01312d115bce6741b32 --client-seed c --nonce 1084";
  expect_prints(bet, "29.20");
  expect_prints(bet + " --formula stake", "29.21");
  expect_tells(bet + " --expect 29.20", 0, "fits only --formula 24-bit");
  expect_tells(bet + " --expect 29.21", 0, "fits only --formula stake");
  expect_tells(bet + " --expect 29.21 --formula 24-bit", 1, "fits only --formula stake");
  expect_tells(bet + " --expect 29.22", 1, "not 29.22");
}

TEST(FairCommand, ChecksACrashChainAndItsResults) {
  const std::string end =
      " --chain-end cb7da3ec6cb68d4c0fccd9640641cabcac641f12ff97e7314ec3e074ac0981e0";
  expect_tells(crash_game + end + " --expect '1.26x 1.18× 1.26 3.77'", 0, "2 steps from its end");
  expect_tells(crash_game + end + " --expect 1.26,1.19", 1, "value 2 of the result is 1.18");
  expect_tells(crash_game + end + " --max-steps 1", 1, "does NOT lead");
  expect_prints(crash_game + " --games 2 | tail -n 1",
                "1.18 82886b71b3b26e4b162bbdf4e7024f50f6a7250c207fb9ce497ad56a3e7e700a");
}

TEST(FairCommand, ComputesFromAnOverlongSeedAndSaysWhyItIsUnsafe) {
  const std::string bet = "dice --client-seed c --nonce 0 --server-seed " + std::string(65, 'a');
  expect_prints(bet, "83.46");  // from Python's hmac module
  expect_tells(bet, 0, "which is the published commitment");
}

TEST(FairCommand, NamesWhatIsWrong) {
  expect_tells("mines --mines 25" + table_seeds, 2, "from 1 to 24, not 25");
  expect_tells("wheel" + table_seeds, 2, "--segments");
  expect_tells("dice --server-seed s --client-seed c --nonce -1", 2, "--nonce");
  expect_tells(dice_bet + " --bets 0", 2, "--bets");
  expect_tells("baccarat" + table_seeds, 2, "baccarat");
  expect_tells(crash_game + " --games 0", 2, "1 to 1000000000 games");
}

}  // namespace
}  // namespace seedlot
