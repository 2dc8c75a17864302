#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include <seedlot/testing/shell.hpp>

namespace seedlot::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

class BatteryCommand : public ::testing::Test {
 protected:
  void expect_refusal(const std::string& command, const std::string& cause) const {
    const run_result result = here_.run(command);
    EXPECT_EQ(result.status, 2) << command;
    EXPECT_EQ(result.out, "") << command;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }

  /// A stand-in for seedlot-live, so that the evidence is the same on every run.
  void write_live(const std::string& bytes, const std::string& draws) const {
    here_.write("live", "#!/bin/bash\necho $1 >> " + shell_word(here_ / "calls") +
                            "\ncase $1 in bytes) " + bytes + ";; draw) " + draws + ";; esac\n");
    here_.run("chmod +x live");
  }

  [[nodiscard]] json summary() const { return json::parse(read_file(here_ / "lab/summary.json")); }

  scratch_folder here_;
  const std::string small_evidence_ = "seedlot evidence lab --bytes 125000 --draws 1000 ";
};

TEST_F(BatteryCommand, JsonHasAPValueForEachSequenceAndStatistic) {
  const run_result result =
      here_.run("seedlot bytes --seed 1 --count 75001 | seedlot test - --bits 1000 --json");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("8 bits were left over"));
  const json report = json::parse(result.out);
  EXPECT_EQ(report["verdict"], "pass");
  ASSERT_EQ(report["results"].size(), 188U);
  for (const json& statistic : report["results"]) {
    ASSERT_EQ(statistic["p_values"].size(), 600U);
    EXPECT_EQ(statistic["p_values"][599].is_null(), statistic["applied"] == 0);
  }
  EXPECT_EQ(report["results"][8]["test"], "non-overlapping-template");
  EXPECT_EQ(report["results"][8]["variant"], "000000001");
}

TEST_F(BatteryCommand, AnEndlessInputStopsAtTheSequencesAskedFor) {
  const run_result result =
      here_.run("seedlot bytes --seed 1 | seedlot test - --bits 1e4 --sequences 20");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("20 of 10000 bits"));
  EXPECT_THAT(result.out, HasSubstr("Verdict: pass"));
}

TEST_F(BatteryCommand, AFailureExitsWith1AndThePageKeepsNamesAsText) {
  here_.write("<b>.bin", std::string(2000, '\0'));
  const run_result result = here_.run("seedlot test '<b>.bin' --report page.html");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("Verdict: fail"));
  const std::string page = read_file(here_ / "page.html");
  EXPECT_THAT(page, HasSubstr("&lt;b&gt;.bin"));
  EXPECT_THAT(page, HasSubstr("<svg"));
  EXPECT_THAT(page, Not(HasSubstr("<b>")));
}

TEST_F(BatteryCommand, BadInputIsRefusedWithItsCause) {
  here_.run(
      "seedlot draw int 0 36 --seed 1 -n 200 -o wheel.txt; seedlot bytes --seed 1 --count 99 -o "
      "raw");
  expect_refusal("seedlot test wheel.txt", "text other than 0s and 1s");
  expect_refusal("seedlot test raw --bits 1000", "holds 792 bits");
  expect_refusal("seedlot test raw --form text", "line 1, column 1");
  expect_refusal("seedlot test missing", "missing");
  expect_refusal("seedlot test-outcomes wheel.txt", "--min and --max");
  expect_refusal("seedlot test-outcomes wheel.txt --min 1 --max 36", "0 is outside the range");
}

TEST_F(BatteryCommand, WeightedDrawsPassAgainstTheirOwnTableOnly) {
  here_.write("true.csv", "name,weight\ncherry,10\nred seven,1\nbar,4\n");
  here_.write("claimed.csv", "name,weight\ncherry,10\nred seven,1.3\nbar,4\n");
  here_.run("seedlot draw weighted true.csv --seed 1 -n 20000 --format csv -o draws.csv");
  EXPECT_EQ(here_.run("seedlot test-outcomes draws.csv --weights true.csv").status, 0);
  const run_result result =
      here_.run("seedlot test-outcomes draws.csv --weights claimed.csv --json");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(json::parse(result.out)["results"][0]["verdict"], "fail");
}

TEST_F(BatteryCommand, AReportSaysThatTheChosenColumnsAreSorted) {
  here_.run(
      "echo Date,Jackpot,Numbers > draws.csv; for day in $(seq 120); do echo 2001-01-01,5000,"
      "$(seq 40 | seedlot shuffle --seed $day -n 5 | sort -n); done >> draws.csv");
  const std::string test = "seedlot test-outcomes draws.csv --min 1 --max 40 --without-replacement";
  expect_refusal(test, "--columns");
  const run_result result = here_.run(test + " --columns numbers");
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, HasSubstr("5 selections are sorted in every draw"));
  EXPECT_EQ(json::parse(here_.run(test + " --columns 3 --json").out)["sorted_selections"], 5);
}

TEST_F(BatteryCommand, APageNeverReplacesAnInput) {
  here_.write("s.bin", std::string(2000, 'x'));
  here_.write("w.csv", "a,1\nb,1\n");
  for (const std::string arguments : {"test s.bin --report s.bin", "test - --report s.bin < s.bin",
                                      "test-outcomes s.bin --weights w.csv --report w.csv"}) {
    expect_refusal("seedlot " + arguments, "is an input");
  }
}

// The samples are live, so either verdict on them is possible.
TEST_F(BatteryCommand, EvidenceFromTheRealProgramsIsCompleteAndChecksummed) {
  const run_result result =
      here_.run(small_evidence_ + "--rounds 1e5 --draw-distinct -2..9x3 --game " +
                shell_word(source_folder() + "/examples/games/tide-pools.toml"));
  const json found = summary();
  EXPECT_EQ(result.status, found["verdict"] == "pass" ? 0 : 1) << result.err;
  EXPECT_EQ(found["format"], 1);
  const json& items = found["items"];
  EXPECT_EQ(items[items.size() - 3]["file"], "draws--2-to-9-x3-distinct.html");
  EXPECT_EQ(items[items.size() - 2]["result"], "pass");
  EXPECT_EQ(items.back()["result"], "pass");
  EXPECT_EQ(read_file(here_ / "lab/raw.bin").size(), 125'000U);
  EXPECT_THAT(read_file(here_ / "lab/generator.txt"), HasSubstr("operating system's CSPRNG"));
  EXPECT_THAT(read_file(here_ / "lab/inputs.sha256"), HasSubstr("tide-pools-weights.csv"));
  EXPECT_EQ(here_.run("sha256sum -c lab/inputs.sha256 && cd lab && sha256sum -c SHA256SUMS").status,
            0);
}

TEST_F(BatteryCommand, AReturnThatCouldNotHaveFailedIsInconclusive) {
  write_live("seedlot bytes --seed 1 --count 125000", "seedlot draw int $3 $4 --seed 1 -n 1000");
  here_.run("cp " + shell_word(source_folder()) + "/examples/games/tide-pools* . && " +
            "(echo max_win = 50; cat tide-pools.toml) > capped.toml");
  for (const std::string game : {"tide-pools.toml --rounds 100", "tide-pools.toml --rounds 2e4",
                                 "capped.toml --rounds 1e6"}) {
    here_.run("rm -rf lab; " + small_evidence_ + "--live live --game " + game);
    const json items = summary()["items"];
    EXPECT_EQ(items[items.size() - 2]["result"], "inconclusive") << game;
  }
}

TEST_F(BatteryCommand, TheIndexOfEvidenceLinksToEveryOtherFile) {
  here_.run(small_evidence_);
  const run_result linked =
      here_.run(R"(grep -o 'href="[^"]*' lab/index.html | cut -c 9- | sort -u)");
  EXPECT_THAT(linked.out, HasSubstr("raw.html"));
  EXPECT_EQ(linked.out, here_.run("ls lab | grep -vx index.html | sort").out);
}

TEST_F(BatteryCommand, EvidenceKeepsAFailureAndNeverTriesAgain) {
  write_live("head -c 125000 /dev/zero", "seedlot draw int 0 36 --seed 1 -n 1000");
  const std::string command = small_evidence_ + "--draw 0..36 --live live";
  EXPECT_NE(here_.run(command).status, 0);
  EXPECT_EQ(summary()["items"][0]["result"], "fail");
  EXPECT_EQ(summary()["items"][1]["result"], "pass");
  expect_refusal(command, "is not empty");
  EXPECT_EQ(read_file(here_ / "calls"), "--version\nbytes\ndraw\n");
}

TEST_F(BatteryCommand, EvidenceFailsABinaryThatHoldsASimulationEngine) {
  EXPECT_EQ(here_.run(small_evidence_ + "--binary \"$(command -v seedlot)\"").status, 1);
  EXPECT_EQ(summary()["items"].back()["result"], "fail");
}

TEST_F(BatteryCommand, EvidenceReportsACollectionThatBreaksOff) {
  write_live("seedlot bytes --seed 1 --count 125000; exit 1", "exit 3");
  EXPECT_EQ(here_.run(small_evidence_ + "--live live").status, 2);
  EXPECT_EQ(summary()["items"][0]["result"], "error");
}

TEST_F(BatteryCommand, ARefusedRequestForEvidenceWritesNothing) {
  expect_refusal(small_evidence_ + "--game missing.toml", "missing.toml");
  expect_refusal(small_evidence_ + "--binary missing", "missing");
  expect_refusal(small_evidence_ + "--draw 1-6", "LO..HI");
  EXPECT_EQ(here_.run("ls").out, "");
}

}  // namespace
}  // namespace seedlot::testing
