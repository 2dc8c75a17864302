#include <algorithm>

#include <seedlot/secure/hex.hpp>

#include "support/fixture.hpp"

namespace seedlot::journal {

class Commands : public JournalTest {
 protected:
  void SetUp() override {
    JournalTest::SetUp();
    folder.write("game.toml", testing::read_file(samples + "game.toml"));
  }

  /// Runs a command in which $J is the journal.
  [[nodiscard]] testing::run_result run(const std::string& command) const {
    return folder.run("J=" + testing::shell_word(address) + "; " + command);
  }

  [[nodiscard]] std::string output_of(const std::string& command) const {
    const testing::run_result ran = run(command);
    EXPECT_EQ(ran.status, 0) << command << ": " << ran.err;
    return ran.out;
  }

  /// The text between `before` and the next `after`.
  static std::string between(const std::string& text, std::string_view before,
                             std::string_view after) {
    const std::size_t start = text.find(before);
    if (start == std::string::npos) throw std::runtime_error{"not as expected: " + text};
    const std::string rest = text.substr(start + before.size());
    return rest.substr(0, rest.find(after));
  }

  const std::string samples = testing::source_folder() + "/tests/journal/samples/";
  const std::string play = "seedlot-live play game.toml --journal \"$J\" --json ";
};

INSTANTIATE_TEST_SUITE_P(, Commands, ::testing::Values("sqlite", "postgresql"),
                         [](const auto& store) { return store.param; });

TEST_P(Commands, ARoundReplaysAsPlayedAfterTheGamesFilesChanged) {
  const std::string played = output_of(play + "--id 'bet \"1\"'");
  const std::string spins = "\"win\":" + between(played, "\"win\":", ",\"status\"");
  EXPECT_TRUE(played.starts_with(R"({"id":"bet \"1\"","win":)"));

  ASSERT_EQ(run("sed -i 's/$/ # a comment\\r/' game.toml").status, 0);
  static_cast<void>(output_of(play + "--id commented"));
  EXPECT_EQ(entries().size(), 3U);
  ASSERT_EQ(run("sed -i 's/3 = 40/3 = 41/' game.toml").status, 0);
  EXPECT_TRUE(contains(output_of(play + "--id 'bet \"1\"'"), spins));
  static_cast<void>(output_of(play + "--id changed --scheme log; rm game.toml"));
  EXPECT_EQ(entries().size(), 5U);

  for (const std::string program : {"seedlot", "seedlot-live"}) {
    const std::string replayed = output_of(program + " replay \"$J\" 'bet \"1\"' --json");
    EXPECT_TRUE(contains(replayed, spins + ",\"verdict\":\"same\""));
    EXPECT_EQ(between(replayed, "\"key\":\"", "\"").size(), 64U);
    EXPECT_TRUE(contains(output_of(program + " replay \"$J\" changed"), "matches the record"));
    EXPECT_TRUE(contains(output_of(program + " verify \"$J\" --json"), R"(:3,"replayed":3,)"));
  }
}

TEST_P(Commands, VerifyCountsWhatItCannotReplayAndFailsOnAnEditOrACutTail) {
  const std::string played = output_of(play + "--rounds 1100 --player p9");
  EXPECT_EQ(std::count(played.begin(), played.end(), '\n'), 1100);
  record_every_kind();
  const receipt head = reader{address}.head();
  const std::string verify = "seedlot verify \"$J\" ";
  EXPECT_TRUE(contains(output_of(verify + "--json --head " + between(played, "receipt\":\"", "\"")),
                       R"("rounds":1106,"replayed":1100,"void":2,"sealed":0,"chain_only":4,)"));
  EXPECT_TRUE(contains(output_of(verify + "--head " + head.hash.hex()), "chain only 4"));
  EXPECT_TRUE(contains(output_of("seedlot replay \"$J\" climbed"), "input    'more'"));

  std::vector<entry> all = entries();
  all.resize(10);
  rewrite(all);
  EXPECT_EQ(run(verify).status, 0);
  EXPECT_EQ(run(verify + "--head " + head.hash.hex()).status, 1);
  EXPECT_EQ(run(play + "--head " + head.text()).status, 2);

  all[5].win += 1;
  rewrite(all);
  EXPECT_TRUE(contains(run(verify).out, "entry 6 (id '" + all[5].id + "'): step 0 replays"));
  EXPECT_EQ(run("seedlot replay \"$J\" " + all[5].id).status, 1);
  all[0].input += "\n";
  rewrite(all);
  EXPECT_TRUE(contains(run(verify).out, "do not have the version"));
  drop_guards();
  sql("UPDATE seedlot_entries SET player = 'p8' WHERE sequence = 4");
  const testing::run_result edited = run(verify + "--json");
  EXPECT_EQ(edited.status, 1);
  EXPECT_TRUE(contains(edited.out, R"("fault":{"kind":"edited","sequence":4,)"));
}

TEST_P(Commands, VerifyLeadsWithWhatItDidNotCheckAndStrictFailsOnThat) {
  static_cast<void>(dealer(address, patient()).play({"r1"}, word));
  const std::string verify = "seedlot verify \"$J\" ";
  EXPECT_TRUE(
      output_of(verify).starts_with("NOT FULLY CHECKED: 1 of 1 rounds could not be replayed"));
  const testing::run_result strict = run(verify + "--strict --json");
  EXPECT_EQ(strict.status, 1);
  EXPECT_TRUE(strict.out.starts_with(R"({"verdict":"fail","not_checked":"1 of 1 rounds)"));

  address = new_address();
  EXPECT_TRUE(
      output_of(play + ">/dev/null; " + verify + "--strict").starts_with("The chain is intact"));
}

TEST_P(Commands, ACorrectionIsShownWithItsRound) {
  const std::string dealt = output_of(play + "--id r1");
  dealer house{address, patient()};
  house.correct({"r1", 1, "mistyped", 50});
  house.correct({"r1", 2, "short paid", 500, "due"});
  const std::string newest =
      R"("correction":{"number":2,"win":500,"outcome":"due","reason":"short paid"})";
  const std::string again = output_of(play + "--id r1");
  EXPECT_TRUE(contains(again, newest));
  EXPECT_EQ(between(again, "{", "\"repeated"), between(dealt, "{", "\"repeated"));
  EXPECT_TRUE(contains(output_of("seedlot replay \"$J\" r1 --json"), newest));
  EXPECT_TRUE(contains(output_of("seedlot replay \"$J\" r1"), "corrected to 500"));
  EXPECT_TRUE(contains(output_of("seedlot-live play game.toml --journal \"$J\" --id r1"),
                       "corrected to 500"));
}

TEST_P(Commands, ExportSelectsByPlayerAndTimeAndNoCommandShowsAnOpenRoundsKey) {
  static_cast<void>(output_of(play + "--rounds 3 --player p1; " + play + "--rounds 2 --player p2"));
  static_cast<void>(dealer{address, patient()}.play({"open", "p2"}, ladder));
  const std::vector<entry> all = entries();
  const auto lines = [&](const std::string& options) {
    return output_of("seedlot-live export \"$J\" " + options + " | wc -l");
  };
  EXPECT_EQ(lines(""), "7\n");
  EXPECT_EQ(lines("--player p1 --format csv"), "4\n");
  EXPECT_EQ(lines("--from " + format_time(all[4].time) + " --before " + format_time(all[6].time)),
            "2\n");
  EXPECT_EQ(lines("--open --player p2"), "1\n");
  EXPECT_EQ(lines("--open --player p1"), "0\n");

  const std::string shown =
      output_of("seedlot replay \"$J\" open; seedlot replay \"$J\" open --json");
  EXPECT_TRUE(contains(shown, "\"verdict\":\"sealed\""));
  EXPECT_FALSE(contains(shown, secure::to_hex(sql("SELECT secret FROM seedlot_secrets"))));
}

TEST_P(Commands, MistakesGiveStatus2AndTheirCause) {
  const auto expect_mistake = [&](const std::string& command, std::string_view words) {
    const testing::run_result ran = run(command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_EQ(ran.out, "") << command;
    EXPECT_TRUE(contains(ran.err, words));
  };
  expect_mistake("seedlot-live play missing.toml --journal \"$J\"", "missing.toml");
  for (const char* command : {"verify \"$J\"", "replay \"$J\" r1", "export \"$J\" -o out"}) {
    expect_mistake(std::string{"seedlot "} + command, "there is no journal");
  }
  EXPECT_EQ(run("ls").out, "game.toml\n");

  static_cast<void>(output_of(play + "--id r1"));
  expect_mistake(play + "--id r1 --rounds 2", "--id");
  expect_mistake(play + "--id ''", "must not be empty");
  expect_mistake(play + "--id r1 --player p2", "another player");
  expect_mistake("seedlot replay \"$J\" r2", "no round 'r2'");
  expect_mistake("seedlot verify \"$J\" --head abc", "--head");
  expect_mistake("seedlot verify \"$J\" --head a:1:b", "JOURNAL:SEQUENCE:HASH");
  expect_mistake("seedlot export \"$J\" --from yesterday", "is not a time");
  if (!on_postgresql()) expect_mistake("seedlot export \"$J\" -o \"$J\"", "the journal itself");
}

}  // namespace seedlot::journal
