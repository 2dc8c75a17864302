#include <gtest/gtest.h>

#include <set>

#include <seedlot/secure.hpp>

namespace seedlot::secure {
namespace {

TEST(ServerSeed, Is64HexDigitsAndSurvivesStorage) {
  const auto seed = server_seed::generate();
  EXPECT_EQ(to_hex(from_hex(seed.reveal())), seed.reveal());
  EXPECT_EQ(seed.reveal().size(), 64U);
  EXPECT_EQ(server_seed::restore(seed.reveal()).commitment(), sha256(seed.reveal()));
  EXPECT_NE(server_seed::generate().reveal(), seed.reveal());
}

TEST(ServerSeed, OfAnyOtherFormIsNeverDealtFrom) {
  for (const auto& text : {std::string(65, 'a'), std::string(63, 'a'), std::string(64, 'A')}) {
    EXPECT_THROW((void)server_seed::restore(text), std::invalid_argument);
  }
  auto seed = server_seed::generate();
  const auto moved = std::move(seed);
  // NOLINTNEXTLINE(bugprone-use-after-move): that is what is tested
  EXPECT_THROW((void)deal_fair(seed, "", 0), std::logic_error);
}

TEST(ServerSeed, CommitmentGivesAwayTheStreamOnlyOfAnOverlongSeed) {
  const auto commitment_predicts = [](const std::string& seed) {
    return replay_fair(seed, "c", 0)() == replay_fair(commitment_of(seed).bytes(), "c", 0)();
  };
  EXPECT_FALSE(commitment_predicts(std::string(64, 'a')));
  EXPECT_FALSE(weakness_of(std::string(64, 'a')));
  EXPECT_TRUE(commitment_predicts(std::string(65, 'a')));
  EXPECT_TRUE(weakness_of(std::string(65, 'a')));
  EXPECT_TRUE(weakness_of("1234"));
}

TEST(FairRound, ReplaysFromTheRevealedSeed) {
  const auto seed = server_seed::generate();
  auto live = deal_fair(seed, "lucky", 7);
  const auto tiles = fair::mines(live, 5);
  EXPECT_EQ(live.draws(), 3U);
  EXPECT_EQ(live.material(), "");
  auto again = replay_fair(seed.reveal(), "lucky", 7, 3);
  EXPECT_EQ(fair::mines(again, 5), tiles);
  EXPECT_NO_THROW(again.finish());
  EXPECT_THROW((void)again(), replay_mismatch);
}

// From Python's hmac module.
TEST(FairRound, TakesEmptySeeds) { EXPECT_EQ(replay_fair({}, {}, 0)(), 0xd2fb78101357d92aU); }

TEST(FairRound, LimitsTheClientSeed) {
  const auto seed = server_seed::generate();
  EXPECT_NO_THROW((void)deal_fair(seed, std::string(max_client_seed_size, 'c'), 0));
  EXPECT_THROW((void)deal_fair(seed, std::string(max_client_seed_size + 1, 'c'), 0),
               std::invalid_argument);
}

TEST(FairGames, ReachBothEndsOfTheirRanges) {
  auto low = logged().replay(std::string(24, '\0'), 3);
  EXPECT_EQ(fair::dice(low), 0U);
  EXPECT_EQ(fair::roulette(low), 0U);
  EXPECT_EQ(fair::two_decimals(fair::limbo(low)), "16609443.84");
  auto high = logged().replay(std::string(32, '\xFF'), 4);
  EXPECT_EQ(fair::two_decimals(fair::dice(high)), "100.00");
  EXPECT_EQ(fair::roulette(high), 36U);
  EXPECT_EQ(fair::two_decimals(fair::limbo(high)), "1.00");
  EXPECT_EQ(fair::cards(high, 1).front().name(), "AC");
}

TEST(FairGames, NeverPickATileTwice) {
  for (std::uint64_t nonce = 0; nonce < 100; ++nonce) {
    auto stream = replay_fair("server", "client", nonce);
    const auto tiles = fair::mines(stream, 24, 1);
    const std::set<std::uint32_t> distinct(tiles.begin(), tiles.end());
    EXPECT_EQ(distinct.size(), 24U);
    EXPECT_GE(*distinct.begin(), 1U);
    EXPECT_LE(*distinct.rbegin(), 25U);
  }
}

TEST(FairGames, RefuseBadNumbersBeforeDrawing) {
  auto stream = replay_fair("server", "client", 0);
  EXPECT_THROW((void)fair::mines(stream, 0), std::invalid_argument);
  EXPECT_THROW((void)fair::mines(stream, 25), std::invalid_argument);
  EXPECT_THROW((void)fair::mines(stream, 3, 2), std::invalid_argument);
  EXPECT_THROW((void)fair::wheel(stream, 0), std::invalid_argument);
  EXPECT_THROW((void)fair::plinko(stream, fair::max_picks + 1), std::invalid_argument);
  EXPECT_THROW((void)fair::cards(stream, 0), std::invalid_argument);
  EXPECT_THROW((void)fair::reader{stream}.index(0), std::invalid_argument);
  EXPECT_EQ(stream.draws(), 0U);
}

TEST(CrashChain, IsWalkedNoFurtherThanAsked) {
  const digest hash = sha256("a game");
  const digest end = fair::previous_hash(fair::previous_hash(hash));
  EXPECT_EQ(fair::steps_between(hash, end, 2), 2U);
  EXPECT_EQ(fair::steps_between(hash, end, 1), std::nullopt);
  EXPECT_EQ(fair::steps_between(end, hash, 100), std::nullopt);
  EXPECT_THROW((void)fair::steps_between(hash, end, fair::max_chain_length + 1),
               std::invalid_argument);
}

}  // namespace
}  // namespace seedlot::secure
