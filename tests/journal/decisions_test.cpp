#include <seedlot/secure.hpp>

#include "support/fixture.hpp"

namespace seedlot::journal {

TEST_P(Store, EachDecisionIsOnRecordWhenItsResultIsShown) {
  dealer house{address, patient()};
  const result opened = house.play({"r1", "p1", 10}, ladder);
  EXPECT_EQ(opened.status, round_status::open);
  const result more = house.decide({"r1", 1, "more", 10}, ladder);
  EXPECT_EQ(more.receipt, reader{address}.head());
  EXPECT_TRUE(more.outcome.starts_with(opened.outcome + " "));
  EXPECT_EQ(record_of("r1").entries.at(1).stake, 10);
  expect_sound(0, 0, 1);

  const result settled = house.decide({"r1", 2, "stop"}, ladder);
  EXPECT_EQ(settled.status, round_status::settled);
  EXPECT_EQ(settled.win, 2);
  EXPECT_EQ(sql("SELECT count(*) FROM seedlot_secrets"), "0");
  expect_sound(1);
}

TEST_P(Store, ADecisionSentTwiceGivesTheStoredResultAndAnotherIsRefused) {
  dealer house{address, patient()};
  static_cast<void>(house.play({"r1"}, ladder));
  const result first = house.decide({"r1", 1, "more"}, ladder);
  EXPECT_REFUSED(conflict, house.decide({"r1", 3, "more"}, ladder), "awaits step 2");
  static_cast<void>(house.decide({"r1", 2, "stop"}, ladder));

  const result again = house.decide({"r1", 1, "more"}, testing::ladder_game("2"));
  EXPECT_TRUE(again.repeated);
  EXPECT_EQ(again.receipt, first.receipt);
  EXPECT_EQ(again.outcome, first.outcome);
  EXPECT_REFUSED(conflict, house.decide({"r1", 1, "stop"}, ladder), "another decision");
  EXPECT_REFUSED(conflict, house.decide({"r1", 1, "more", 5}, ladder), "another decision");
  EXPECT_REFUSED(conflict, house.decide({"r1", 3, "more"}, ladder), "settled since step 2");
  EXPECT_REFUSED(conflict, house.decide({"r2", 1, "more"}, ladder), "no round 'r2'");
  EXPECT_REFUSED(std::invalid_argument, house.decide({"r1", 0, ""}, ladder), "from 1 to 1000");
}

TEST_P(Store, OfTwoDecisionsPlayedForOneStepOnlyOneIsShown) {
  dealer house{address, patient(secure::logged())};
  static_cast<void>(house.play({"r1"}, ladder));
  std::vector<pending> steps;
  for (const char* choice : {"more", "stop", "more"}) {
    steps.push_back(house.start_decision({"r1", 1, choice}, ladder));
  }
  house.finish(steps);
  EXPECT_REFUSED(conflict, steps[1].get(), "another decision");
  EXPECT_EQ(steps[2].get().outcome, steps[0].get().outcome);
  EXPECT_EQ(entries().size(), 2U);
}

TEST_P(Store, DecisionsOfManyRoundsShareCommits) {
  dealer house{address, patient(secure::logged())};
  seat(house, "p1");
  std::vector<bet> bets(40);
  for (std::size_t i = 0; i < bets.size(); ++i) bets[i] = {new_round_id(), "p1", 1, "", i < 5};
  const std::vector<pending> opened = house.play_batch(bets, ladder);
  std::vector<pending> steps;
  for (const bet& each : bets) {
    for (int copy = 0; copy < 2; ++copy) {
      steps.push_back(house.start_decision({each.id, 1, "stop"}, ladder));
    }
  }
  house.finish(steps);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    EXPECT_EQ(steps[i].get().outcome, opened[i / 2].get().outcome);
    EXPECT_EQ(steps[i].get().repeated, i % 2 == 1);
  }
  expect_sound(35, 0, 5);
}

TEST_P(Store, AnInterruptedRoundResumesOnTheSameDrawsUnderItsOwnVersion) {
  for (const secure::scheme* scheme : {&secure::chacha20(), &secure::logged()}) {
    const std::string id{scheme->name()};
    static_cast<void>(dealer{address, patient(*scheme)}.play({id, "p1"}, ladder));
    const result before = dealer{address, patient()}.decide({id, 1, "more"}, ladder);

    const std::vector<entry> open = reader{address}.open_rounds();
    ASSERT_EQ(open.size(), 1U);
    EXPECT_EQ(open[0].id, id);
    dealer restarted{address, patient()};
    const game newer = testing::ladder_game("2");
    EXPECT_REFUSED(conflict, restarted.resume(id, newer), "opened under version");
    EXPECT_REFUSED(conflict, restarted.decide({id, 2, "stop"}, newer), "opened under version");
    EXPECT_EQ(restarted.resume(id, ladder).receipt, before.receipt);
    EXPECT_EQ(restarted.decide({id, 2, "stop"}, ladder).outcome, before.outcome);
  }
  EXPECT_TRUE(reader{address}.open_rounds().empty());
  expect_sound(2);
}

TEST_P(Store, AnIllegalMoveLeavesNoRecordButAThrowVoids) {
  dealer house{address, patient(secure::logged())};
  static_cast<void>(house.play({"r1"}, ladder));
  static_cast<void>(house.decide({"r1", 1, "more"}, ladder));
  EXPECT_REFUSED(std::domain_error, house.decide({"r1", 2, "cheat"}, ladder), "no such move");
  EXPECT_EQ(entries().size(), 2U);

  game broken = ladder;
  broken.play = [](auto&, const auto&) -> position { throw std::runtime_error{"before drawing"}; };
  EXPECT_EQ(house.decide({"r1", 2, "more"}, broken).status, round_status::voided);
  EXPECT_EQ(house.decide({"r1", 2, "more"}, ladder).status, round_status::voided);
  EXPECT_EQ(entries().back().material.size(), 16U);
  EXPECT_EQ(replay(record_of("r1"), book).verdict, replay_verdict::voided);
  expect_sound(0, 1);
}

TEST_P(Store, CancellingVoidsAnOpenRoundAndReleasesItsKey) {
  dealer house{address, patient()};
  static_cast<void>(house.play({"r1"}, ladder));
  const result cancelled = house.cancel("r1", "timed out");
  EXPECT_EQ(cancelled.status, round_status::voided);
  EXPECT_FALSE(cancelled.repeated);
  EXPECT_TRUE(house.cancel("r1", "timed out").repeated);
  EXPECT_EQ(house.decide({"r1", 1, "more"}, ladder).receipt, cancelled.receipt);
  EXPECT_EQ(secure::sha256(entries().at(1).material).bytes(), entries().at(0).seal);

  static_cast<void>(house.play({"r2"}, word));
  EXPECT_REFUSED(conflict, house.cancel("r2", "won too much"), "is settled");
  EXPECT_REFUSED(std::invalid_argument, house.cancel("r1", ""), "the reason");
  expect_sound(1, 1);
}

TEST_P(Store, ACorrectionIsANewEntryAndEditsNothing) {
  dealer house{address, patient()};
  const result played = house.play({"r1", "p1"}, word);
  const entry before = entries().at(0);
  EXPECT_FALSE(house.correct({"r1", 1, "wrong paytable", 500}).repeated);
  EXPECT_TRUE(house.correct({"r1", 1, "wrong paytable", 500}).repeated);
  EXPECT_REFUSED(conflict, house.correct({"r1", 1, "wrong paytable", 600}), "number 2");
  EXPECT_REFUSED(conflict, house.correct({"r1", 3, "again", 600}), "number 2");
  house.correct({"r1", 2, "again", 600});

  const std::vector<entry> after = entries({.player = "p1"});
  ASSERT_EQ(after.size(), 3U);
  EXPECT_EQ(after[0], before);
  EXPECT_EQ(after[1].reason, "wrong paytable");
  EXPECT_EQ(house.play({"r1", "p1"}, word).outcome, played.outcome);
  EXPECT_EQ(verified().corrections, 2);
  static_cast<void>(house.play({"r2"}, ladder));
  EXPECT_REFUSED(conflict, house.correct({"r2", 1, "early"}), "is open");
  expect_sound(1, 0, 1);
}

TEST_P(Store, EveryAnswerAboutACorrectedRoundCarriesTheCorrection) {
  dealer house{address, patient()};
  static_cast<void>(house.play({"r1"}, ladder));
  EXPECT_FALSE(house.decide({"r1", 1, "stop"}, ladder).correction);
  for (const result& shown :
       {house.correct({"r1", 1, "short paid", 500}), house.play({"r1"}, ladder),
        house.decide({"r1", 1, "stop"}, ladder), house.resume("r1", ladder)}) {
    EXPECT_EQ(shown.correction.value().win, 500);
  }
}

TEST_P(Store, ASwappedSecretIsNotDealtFrom) {
  dealer house{address, patient()};
  const secure::digest commitment = seat(house, "p1");
  static_cast<void>(house.play({"r1"}, ladder));
  sql("UPDATE seedlot_secrets SET secret = $1", {detail::sql_blob(std::string(64, 'a'))});
  EXPECT_REFUSED(conflict, house.decide({"r1", 1, "more"}, ladder), "has been changed");
  EXPECT_REFUSED(conflict, house.play({"r2", "p1", 0, "", true}, word), "has been changed");
  EXPECT_REFUSED(conflict, house.rotate_seed("p1", commitment), "not the active one");
}

}  // namespace seedlot::journal
