// seedlot simulate, round and rtp, as a user runs them.
#include <gtest/gtest.h>

#include <seedlot/testing/shell.hpp>

namespace seedlot {
namespace {

// Each test has its own copy of the example games.
class SlotCommands : public ::testing::Test {
 protected:
  SlotCommands() {
    const std::string games = testing::shell_word(testing::source_folder() + "/examples/games");
    expect("cp " + games + "/* . && cp lantern-festival.toml g.toml", 0, {});
  }

  // Runs the command, and expects each part on one of its two outputs. Returns standard output.
  std::string expect(const std::string& command, int status,
                     std::initializer_list<std::string_view> parts) {
    const testing::run_result done = folder_.run(command);
    const std::string printed = done.out + done.err;
    EXPECT_EQ(done.status, status) << command << '\n' << printed;
    for (const std::string_view part : parts) {
      EXPECT_NE(printed.find(part), std::string::npos) << command << '\n'
                                                       << printed << "lacks " << part;
    }
    return done.out;
  }

  testing::scratch_folder folder_;
};

// The digits of the first value of that name after `from`.
std::string digits_of(const std::string& json, const std::string& name, std::size_t from = 0) {
  const std::size_t start = json.find_first_of("0123456789", json.find('"' + name + "\":", from));
  return json.substr(start, json.find_first_not_of("0123456789", start) - start);
}

TEST_F(SlotCommands, TheLargestWinReplaysByItsId) {
  const std::string run =
      expect("seedlot simulate g.toml --seed 18446744073709551615 --rounds 5000 --json", 0,
             {R"("seed": "18446744073709551615")", R"("total_bet": "120000")"});
  const std::string round =
      "seedlot round g.toml --seed 18446744073709551615 --id " + digits_of(run, "id");
  const std::string win = digits_of(run, "win", run.find("largest_wins"));
  expect(round + " --json", 0, {"\"win\":" + win + R"(,"spins":[{"stops":[)"});
  expect(round, 0, {"Round win: " + win + " for a bet of 24"});
}

TEST_F(SlotCommands, ARoundShowsItsWindowsLinesAndPays) {
  folder_.write("fixed.toml", R"(name = "Fixed"
    rows = 2
    bet = 1
    max_win = 50
    pay = "lines"
    lines = [[1, 1], [0, 0]]
    reels = [["a", "s"], ["w", "a"]]
    weights = [[1, 0], [1, 0]]
    pays.a = { 2 = 7 }
    wild = { symbol = "w", multiplier = 2 }
    scatter = { symbol = "s", pays = { 1 = 1 } }
    free_spins = { awards = { 1 = 4 }, multiplier = 3 })");
  const std::string spin =
      ", stops 0 0\n  | a | w |\n  | s | a |\n"
      "  Line 2 (rows 0 0): 2 a pay 7 x 2 for the wild = 14\n  Scatter: 1 s pay 1\n";
  EXPECT_EQ(expect("seedlot round fixed.toml --seed 1 --id 9", 0, {}),
            "Fixed, round 9\n\nBase spin" + spin +
                "  1 scatter awards 4 free spins\n  Win: 15\n\n" + "Free spin 1 of 4" + spin +
                "  Win: 15 x 3 = 45, cut to 35 by the cap\n\n" +
                "Round win: 50 for a bet of 1 (the cap ended the round)\n");
}

TEST_F(SlotCommands, RtpIsAFractionOrSaysWhyNot) {
  expect("seedlot rtp tide-pools.toml", 0, {"Exact RTP           9", "octopus"});
  expect("seedlot rtp g.toml --json", 0, {R"("exact": true)", R"("rtp": 0.9)", "rtp_fraction"});
  expect("(echo max_win = 5000; cat g.toml) > capped.toml", 0, {});
  expect("seedlot rtp capped.toml --json", 0,
         {R"("exact": false)", R"("rtp": null)", R"("without_cap": {"rtp": 0.9)"});
  const std::string text =
      expect("seedlot rtp capped.toml", 0,
             {"cannot be given exactly", "cap of 5000", "Uncapped RTP        9", "dragon"});
  EXPECT_EQ(text.find("Exact RTP"), std::string::npos);
}

TEST_F(SlotCommands, RtpAndSimulateShowHowTheReelsWereRead) {
  folder_.write("r.toml", "name='r'\nrows=1\nbet=1\npay='ways'\npays.a={1=1}\nreels='r.csv'");
  folder_.write("r.csv", "Reel 1,a,a,a\nReel 2,a\n");
  for (const std::string command : {"rtp", "simulate --seed 1 --rounds 1"}) {
    expect("seedlot " + command + " r.toml", 0, {"Reels               2 (3, 1 stops)"});
  }
}

TEST_F(SlotCommands, NoOutputReplacesAFileOfTheGameOrAJournal) {
  expect("seedlot-live play g.toml --journal a.db && cp a.db b.db && md5sum * > sums", 0, {});
  const std::string simulate = "seedlot simulate g.toml --seed 1 --rounds 10 ";
  expect(simulate + "--report g.toml", 2, {"is an input"});
  expect(simulate + "--save-baseline lantern-festival-free.csv", 2, {"is an input"});
  expect("b=lantern-festival.baseline.json; seedlot simulate g.toml --baseline $b --report $b", 2,
         {"is an input"});
  expect(simulate + "--report a.db", 2, {"belongs to a journal"});
  expect("seedlot export a.db -o b.db", 2, {"belongs to a journal"});
  expect("md5sum -c sums", 0, {});
}

TEST_F(SlotCommands, EscapeCodesInNamesKeysAndPathsDoNotReachTheTerminal) {
  folder_.write("\x1b.toml", R"(name = "\u001b[2J"
    rows = 1
    bet = 1
    pay = "ways"
    pays."\u009b\u001b" = { 1 = 1 }
    reels = [["\u009b\u001b"]])");
  folder_.write("key.toml", R"("\u001b" = 1)");
  for (const std::string command :
       {"rtp $'\\e'.toml", "round $'\\e'.toml --seed 1 --id 1", "rtp key.toml", "rtp $'\\e'",
        "simulate $'\\e'.toml --seed 1 --rounds 9", "isolation $'\\e'.toml"}) {
    const testing::run_result done = folder_.run("seedlot " + command);
    const std::string printed = done.out + done.err;
    EXPECT_NE(printed.find("\\x1b"), std::string::npos) << command << printed;
    EXPECT_EQ(printed.find_first_of("\x1b\x9b"), std::string::npos) << command;
  }
}

TEST_F(SlotCommands, TheGameHashIsTheSha256OfTheCanonicalText) {
  folder_.write(
      "c.toml",
      "format=1\nname=\"c\"\nrows=1\nbet=1\npay=\"ways\"\npays={\"a\"={1=1}}\nreels=[[\"a\"]]\n");
  expect("seedlot rtp c.toml --json", 0, {expect("sha256sum c.toml", 0, {}).substr(0, 64)});
}

TEST_F(SlotCommands, TheExamplesMatchTheirBaselines) {
  expect("seedlot simulate g.toml --baseline lantern-festival.baseline.json", 0, {"matches"});
  expect("seedlot simulate tide-pools.toml --baseline tide-pools.baseline.json", 0, {"matches"});
}

TEST_F(SlotCommands, ABaselineHoldsItsSettingsAndNoticesAChange) {
  expect(
      "seedlot simulate g.toml --direct-seeding --engine mulberry32 --first 7 --rounds 9000 "
      "--save-baseline b.json && echo '# a note' >> g.toml",
      0, {});
  expect("seedlot simulate g.toml --baseline b.json --threads 3", 0, {"matches"});
  expect("seedlot simulate g.toml --baseline b.json --rounds 10", 2,
         {"made with --direct-seeding --engine mulberry32 --first 7 --rounds 9000"});
  expect("sed -i 's/reed = { 3 = 6/reed = { 3 = 7/' g.toml", 0, {});
  expect("seedlot simulate g.toml --baseline b.json", 1,
         {"game_hash: was", "rules.pays: was", "win.symbol.reed: was", "RTP moved from", ", by +"});
  expect("seedlot simulate g.toml --baseline b.json --json", 1, {R"("matches": false)"});
}

TEST_F(SlotCommands, TheReportIsOnePageAndKeepsNamesAsText) {
  expect("sed -i 's/Lantern Festival/<b>Lanterns/' g.toml", 0, {});
  expect("seedlot simulate g.toml --seed 1 --rounds 3000 --report r.html", 0, {});
  const std::string page =
      expect("cat r.html", 0, {"&lt;b&gt;Lanterns", "<svg", "Convergence", "Exact RTP"});
  for (const char* absent : {"<b>Lanterns", "<script", "src=", "href=\"http"}) {
    EXPECT_EQ(page.find(absent), std::string::npos) << absent;
  }
}

// The unfinished report appears only after the signals are caught.
TEST_F(SlotCommands, AnInterruptReportsTheCompleteRoundsAndHowToGoOn) {
  const std::string stopped = expect(
      "seedlot simulate g.toml --seed 3 --first 10 --rounds 1e15 --json --save-baseline b.json "
      "--report r.html & until compgen -G 'r.html*' >/dev/null; do sleep 0.05; done; "
      "sleep 0.3; kill -INT $!; wait $!",
      130,
      {R"("complete": false)", "no baseline is saved",
       "seedlot simulate g.toml --seed 3 --first "});
  expect("ls b.json*", 2, {});
  const std::string rounds = digits_of(stopped, "rounds");
  EXPECT_EQ(std::stoull(digits_of(stopped, "next_first")), 10 + std::stoull(rounds));
  if (rounds == "0") return;
  expect("seedlot simulate g.toml --seed 3 --first 10 --json --rounds " + rounds, 0,
         {stopped.substr(stopped.find("\"bet\""))});
}

TEST_F(SlotCommands, Mulberry32IsToldOffForRunsThatCrowdItsCycle) {
  expect("seedlot simulate g.toml --seed 1 --rounds 4.3e6 --engine mulberry32", 0,
         {"Warning", "cycle of 2^32", "Use xoshiro256ss"});
}

TEST_F(SlotCommands, BadUsageNamesItsCause) {
  expect("seedlot simulate g.toml --seed 1", 2, {"--rounds is required"});
  expect("seedlot simulate none.toml --seed 1 --rounds 1", 2, {"cannot read none.toml"});
  expect("seedlot simulate g.toml --seed 1 --rounds 1 --engine rand", 2, {"no engine 'rand'"});
  expect("seedlot simulate g.toml --seed 1 --rounds 2 --first 0xffffffffffffffff", 2,
         {"the last id"});
  expect("seedlot simulate g.toml --seed 1 --rounds 1e15 --report no/r.html", 2,
         {"cannot write no/r.html"});
  expect("seedlot simulate g.toml --direct-seeding --engine mulberry32 --rounds 5e9", 2,
         {"seeds end at"});
  expect("seedlot simulate g.toml --seed 1 --rounds 1 > /dev/full", 2, {"cannot write"});
  expect("seedlot round g.toml --id 1", 2, {"--seed is required"});
}

}  // namespace
}  // namespace seedlot
