#include <seedlot/secure.hpp>

#include "support/fixture.hpp"

namespace seedlot::journal {
namespace {

bet fair_bet(std::string id, std::string player = "p1") {
  return {.id = std::move(id), .player = std::move(player), .provably_fair = true};
}

}  // namespace

TEST_P(Store, APlayerCanRecomputeRoundsFromTheRevealedSeed) {
  dealer house{address, patient()};
  const secure::digest commitment = seat(house, "p1");
  const result first = house.play(fair_bet("r0"), word);
  house.set_client_seed("p1", commitment, "more luck");
  const result second = house.play(fair_bet("r1"), word);
  EXPECT_EQ(first.fair, (fair_terms{commitment, "luck", 0}));
  EXPECT_EQ(second.fair, (fair_terms{commitment, "more luck", 1}));
  EXPECT_EQ(replay(record_of("r0"), book).verdict, replay_verdict::sealed);
  expect_sound(0, 0, 2);

  const rotation turned = house.rotate_seed("p1", commitment);
  const std::string& seed = turned.revealed_seed;
  EXPECT_EQ(secure::from_hex(seed).size(), 32U);
  EXPECT_EQ(secure::sha256(seed), commitment);
  EXPECT_EQ(std::to_string(secure::replay_fair(seed, "luck", 0)()), first.outcome);
  EXPECT_EQ(std::to_string(secure::replay_fair(seed, "more luck", 1)()), second.outcome);
  for (const std::string& published : {commitment.hex(), std::string{commitment.bytes()}}) {
    EXPECT_NE(std::to_string(secure::replay_fair(published, "luck", 0)()), first.outcome);
  }
  EXPECT_NE(turned.next.commitment, commitment);
  EXPECT_EQ(turned.next.next_nonce, 0);
  EXPECT_EQ(house.rotate_seed("p1", commitment).next.receipt, turned.next.receipt);
  EXPECT_EQ(house.play(fair_bet("r0"), word).receipt, first.receipt);
  EXPECT_EQ(replay(record_of("r0"), book).verdict, replay_verdict::same);
  expect_sound(2);
}

TEST_P(Store, TheCommitmentComesBeforeTheClientSeedAndThatBeforeARound) {
  dealer house{address, patient()};
  EXPECT_REFUSED(conflict, house.play(fair_bet("r0"), word), "no server seed");
  EXPECT_REFUSED(conflict, house.set_client_seed("p1", secure::sha256("guess"), "luck"),
                 "no server seed with the commitment");
  const seed_state committed = house.commit_seed("p1");
  EXPECT_EQ(committed.receipt, reader{address}.head());
  EXPECT_EQ(house.commit_seed("p1").commitment, committed.commitment);
  EXPECT_REFUSED(conflict, house.play(fair_bet("r0"), word), "no client seed");
  EXPECT_REFUSED(conflict, house.set_client_seed("p2", committed.commitment, "luck"), "'p2'");
  EXPECT_REFUSED(conflict, house.rotate_seed("p2", committed.commitment), "'p2'");

  static_cast<void>(house.rotate_seed("p1", committed.commitment));
  EXPECT_REFUSED(conflict, house.set_client_seed("p1", committed.commitment, "luck"),
                 "not the active one");
}

TEST_P(Store, AServerSeedOverTheLengthOfAnHmacKeyIsNeverDealtFrom) {
  const std::string seed(128, 'a');
  {
    dealer honest{address, patient()};
    seat(honest, "p1");
  }
  std::vector<entry> forged = entries();
  for (entry& record : forged) {
    record.seal = secure::sha256(seed).bytes();
    record.id = "seedlot:seed:" + secure::sha256(seed).hex();
  }
  rewrite(forged);
  dealer house{address, patient()};
  sql("UPDATE seedlot_secrets SET secret = $1, seal = $2",
      {detail::sql_blob(seed), detail::sql_blob(secure::sha256(seed).bytes())});
  EXPECT_REFUSED(std::invalid_argument, house.play(fair_bet("r0"), word), "64");
  expect_sound(0);
}

TEST_P(Store, NoncesHaveNoGapsOrRepeatsThroughRepeatsVoidsAndRefusals) {
  dealer house{address, patient()};
  seat(house, "p1");
  seat(house, "p2");
  std::vector<bet> bets;
  for (int i = 0; i < 40; ++i) {
    bets.push_back(fair_bet(std::to_string(i % 30), i % 2 == 0 ? "p1" : "p2"));
  }
  bets[4].input = "throw";
  std::swap(bets[5], bets[31]);
  static_cast<void>(house.play_batch(bets, word));

  for (const char* player : {"p1", "p2"}) {
    std::int64_t next = 0;
    for (const entry& record : entries({.player = player})) {
      if (record.game != "word") continue;
      EXPECT_EQ(record.nonce, next++);
    }
    EXPECT_EQ(next, 15);
    EXPECT_EQ(house.commit_seed(player).next_nonce, 15);
  }
  expect_sound(0, 1, 29);
}

TEST_P(Store, ARoundPlayedFromASeedThatIsThenRevealedIsNotRecorded) {
  dealer house{address, patient()};
  dealer other_host{address, patient()};
  const secure::digest retired = seat(house, "p1");
  pending step = house.start_play(fair_bet("r0"), word);
  house.commit();
  ASSERT_FALSE(step.advance());  // the game has run on the old seed

  static_cast<void>(other_host.rotate_seed("p1", retired));
  const secure::digest active = seat(other_host, "p1");
  house.finish({&step, 1});
  EXPECT_EQ(step.get().fair, (fair_terms{active, "luck", 0}));
  expect_sound(0, 0, 1);
}

TEST_P(Store, ASeedIsNotRevealedWhileAnOpenRoundDependsOnIt) {
  dealer house{address, patient()};
  const secure::digest commitment = seat(house, "p1");
  const result opened = house.play(fair_bet("r0"), ladder);
  static_cast<void>(house.play(fair_bet("r1"), ladder));
  house.set_client_seed("p1", commitment, "changed in mid-round");
  EXPECT_EQ(house.decide({"r0", 1, "stop"}, ladder).outcome, opened.outcome);
  EXPECT_REFUSED(conflict, house.rotate_seed("p1", commitment), "the open round 'r1'");

  house.cancel("r1", "timed out");
  EXPECT_EQ(entries().back().material, "");
  static_cast<void>(house.rotate_seed("p1", commitment));
  expect_sound(1, 1);
}

}  // namespace seedlot::journal
