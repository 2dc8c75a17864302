#include <set>
#include <thread>

#include <seedlot/keyed_pcg32.hpp>
#include <seedlot/secure.hpp>

#include "refused_system_call.hpp"
#include "support/fixture.hpp"

namespace seedlot::journal {

TEST_P(Store, ARoundIsOnRecordWhenItsOutcomeIsShown) {
  dealer house{address, patient()};
  const std::int64_t before = time_now();
  const result shown = house.play({"r1", "p1", 25, {"\0\xff", 2}}, word);

  const entry stored = record_of("r1").entries.at(0);
  EXPECT_EQ(shown.receipt, reader{address}.head());
  EXPECT_EQ(shown.status, round_status::settled);
  EXPECT_FALSE(shown.repeated);
  EXPECT_EQ(stored.outcome, shown.outcome);
  EXPECT_EQ(stored.win, shown.win);
  EXPECT_EQ(stored.player, "p1");
  EXPECT_EQ(stored.stake, 25);
  EXPECT_EQ(stored.input, std::string("\0\xff", 2));
  EXPECT_EQ(stored.scheme, "chacha20/1");
  EXPECT_EQ(stored.version, word.version.bytes());
  EXPECT_EQ(stored.draws, 1);
  EXPECT_TRUE(before <= stored.time && stored.time <= time_now());
  EXPECT_EQ(std::to_string(secure::chacha20().replay(stored.material, 1)()), shown.outcome);
}

TEST_P(Store, TheSameIdGivesTheFirstOutcomeEvenUnderANewerVersion) {
  const result first = dealer{address, patient()}.play({"r1", "p1", 1, "in"}, word);
  game newer = testing::word_game("2");
  dealer other_host{address, patient()};
  EXPECT_EQ(other_host.play({"r1", "p1", 1, "in"}, newer).outcome, first.outcome);

  newer.check = [](const moves&, std::string_view) { throw std::domain_error{"stake too low"}; };
  const result again = other_host.play({"r1", "p1", 1, "in"}, newer);
  EXPECT_TRUE(again.repeated);
  EXPECT_EQ(again.receipt, first.receipt);
  EXPECT_REFUSED(std::domain_error, other_host.play({"r2", "p1", 1, "in"}, newer), "too low");
  expect_sound(1);
}

TEST_P(Store, TheSameIdForAnotherBetIsRefused) {
  dealer house{address, patient()};
  static_cast<void>(house.play({"r1", "p1", 1, "in"}, word));
  EXPECT_REFUSED(conflict, house.play({"r1", "p1", 1, "other"}, word), "another input");
  EXPECT_REFUSED(conflict, house.play({"r1", "p2", 1, "in"}, word), "another player");
  EXPECT_REFUSED(conflict, house.play({"r1", "p1", 2, "in"}, word), "another stake");
  EXPECT_REFUSED(conflict, house.play({"r1", "p1", 1, "in"}, ladder), "the game 'word'");
  expect_sound(1);
}

TEST_P(Store, AGameThatThrowsIsVoidWithItsKeyAndCannotRollAgain) {
  game greedy = word;
  greedy.play = [](secure::round_stream& draws, const moves&) -> position {
    throw std::runtime_error{"disliked " + std::to_string(draws())};
  };
  dealer house{address, patient()};
  const result voided = house.play({"r1"}, greedy);
  EXPECT_EQ(voided.status, round_status::voided);
  EXPECT_EQ(voided.outcome, "");
  const std::string key = record_of("r1").entries.at(0).material;
  EXPECT_EQ(voided.reason, "disliked " + std::to_string(secure::chacha20().replay(key, 1)()));

  const result retried = house.play({"r1"}, word);
  EXPECT_EQ(retried.status, round_status::voided);
  EXPECT_EQ(retried.receipt, voided.receipt);
  expect_sound(0, 1);
}

TEST_P(Store, APlayedRoundIsRecordedEvenIfNobodyWaitsForIt) {
  {
    dealer house{address, patient()};
    pending step = house.start_play({"dropped"}, word);
    EXPECT_FALSE(step.advance());
    EXPECT_REFUSED(std::logic_error, step.get(), "no result until");
    EXPECT_TRUE(entries().empty());
  }
  expect_sound(1);
}

TEST_P(Store, ABatchGivesEachBetItsOwnResultAndItsOwnKey) {
  std::vector<bet> bets(40);
  for (bet& each : bets) each.id = new_round_id();
  bets[10] = bets[3];
  bets[11] = {bets[3].id, "someone else"};
  bets[12].id = "";
  dealer house{address, patient()};
  const std::vector<pending> steps = house.play_batch(bets, word);

  EXPECT_FALSE(steps[3].get().repeated);
  EXPECT_TRUE(steps[10].get().repeated);
  EXPECT_EQ(steps[10].get().outcome, steps[3].get().outcome);
  EXPECT_REFUSED(conflict, steps[11].get(), "another player");
  EXPECT_REFUSED(std::invalid_argument, steps[12].get(), "must not be empty");
  EXPECT_EQ(steps[39].get().receipt, reader{address}.head());
  std::set<std::string> keys;
  for (const entry& record : entries()) keys.insert(record.material);
  EXPECT_EQ(keys.size(), 37U);
  expect_sound(37);
}

TEST_P(Store, EverySchemeDealsResumesAndReplays) {
  for (const secure::scheme* scheme :
       {&secure::chacha20(), &secure::logged(), &keyed_pcg32::scheme()}) {
    const std::string id{scheme->name()};
    dealer house{address, patient(*scheme)};
    static_cast<void>(house.play({id}, ladder));
    static_cast<void>(house.decide({id, 1, "more"}, ladder));
    static_cast<void>(house.decide({id, 2, "stop"}, ladder));
    EXPECT_EQ(record_of(id).entries.at(2).scheme, id);
    const replay_report report = replay(record_of(id), {.games = {ladder}, .schemes = {scheme}});
    EXPECT_EQ(report.verdict, replay_verdict::same) << report.explanation;
  }
  EXPECT_EQ(record_of("log/1").entries.at(2).material.size(), 16U);
  EXPECT_EQ(replay(record_of("pcg32/1"), book).verdict, replay_verdict::unknown_scheme);
  EXPECT_EQ(verified().chain_only, 1);
}

TEST_P(Store, NothingIsDealtWhenEntropyFails) {
  dealer keyed{address, patient()};
  dealer logging{address, patient(secure::logged())};
  game swallowing = word;
  swallowing.play = [](secure::round_stream& draws, const moves&) {
    try {
      return position{std::to_string(draws())};
    } catch (const std::system_error&) {
      return position{"a weak stand-in"};
    }
  };
  std::thread{[&] {
    testing::fail_entropy();
    EXPECT_REFUSED(secure::entropy_error, keyed.play({"r1"}, word), "");
    EXPECT_REFUSED(secure::entropy_error, logging.play({"r2"}, word), "");
    EXPECT_REFUSED(secure::entropy_error, logging.play({"r3"}, swallowing), "");
    EXPECT_REFUSED(secure::entropy_error, keyed.commit_seed("p1"), "");
  }}.join();
  EXPECT_TRUE(entries().empty());
}

TEST_P(Store, MalformedRequestsAreRefusedWithTheirCause) {
  using std::invalid_argument;
  dealer house{address, patient()};
  EXPECT_REFUSED(invalid_argument, house.play({std::string(201, 'x')}, word), "at most 200");
  EXPECT_REFUSED(invalid_argument, house.play({"seedlot:x"}, word), "the journal's own ids");
  for (const std::string_view id : {std::string_view{"a\0b", 3},
                                    {"a\n"},
                                    {"\xc3"},
                                    {"\xc0\xaf"},
                                    {"\xed\xa0\x80"},
                                    {"\xf4\x90\x80\x80"},
                                    {"\xc2\x9b"}}) {
    EXPECT_REFUSED(invalid_argument, house.play({std::string{id}}, word), "must be UTF-8 text");
  }
  EXPECT_REFUSED(invalid_argument, house.play({"r", "", -1}, word), "0 or more");
  EXPECT_REFUSED(invalid_argument,
                 house.play({"r", "", 0, std::string(max_input_size + 1, 'x')}, word), "at most");
  EXPECT_REFUSED(invalid_argument, house.play({"r"}, {"word", {}, word.play}), "version digest");
  EXPECT_TRUE(entries().empty());

  const std::string id = "Runde 'ü' \U0001F3B0; DROP TABLE seedlot_entries --";
  EXPECT_EQ(house.play({id, id, 0, std::string(max_input_size, 'x')}, word).id, id);
  game wordy = word;
  wordy.play = [](auto&, const auto&) { return position{std::string(max_outcome_size + 1, 'x')}; };
  EXPECT_TRUE(contains(house.play({"wordy"}, wordy).reason, "the outcome has 4194305 bytes"));
  expect_sound(1, 1);
}

TEST_P(Store, ADefinitionIsStoredOnceAndCannotBeSwapped) {
  game defined = word;
  defined.definition = std::make_shared<game_definition>(game_definition{"words/1", "rules"});
  for (const char* id : {"r1", "r2"}) {
    static_cast<void>(dealer{address, patient()}.play({id}, defined));
  }
  EXPECT_EQ(entries().size(), 3U);
  EXPECT_EQ(record_of("r2").definition->input, "rules");
  defined.definition = std::make_shared<game_definition>(game_definition{"words/1", "others"});
  dealer house{address, patient()};
  EXPECT_REFUSED(conflict, house.play({"r3"}, defined), "need a new version");
}

TEST(RoundIds, AreVersion7UuidsInRisingOrder) {
  const std::int64_t before = time_now() / 1000;
  std::string last = new_round_id();
  EXPECT_GE(std::stoll(last.substr(0, 8) + last.substr(9, 4), nullptr, 16), before);
  for (int i = 0; i < 10'000; ++i) {
    const std::string id = new_round_id();
    ASSERT_LT(last, id);
    ASSERT_TRUE(id.size() == 36 && id[14] == '7' && contains("89ab", id.substr(19, 1))) << id;
    last = id;
  }
}

}  // namespace seedlot::journal
