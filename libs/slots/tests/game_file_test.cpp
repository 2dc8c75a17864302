#include <system_error>

#include <gtest/gtest.h>

#include <seedlot/slots.hpp>
#include <seedlot/testing/shell.hpp>

namespace seedlot::slots {
namespace {

constexpr std::string_view sample_file = R"(name = "Sample"
rows = 2
bet = 2
reels = "reels.csv"
weights = "weights.csv"
pay = "lines"
lines = [
  [0, 0],
  [1, 0],
]
blanks = ["x"]
[pays]
H1 = { 2 = 5 }
H_1 = { 1 = 1, 2 = 9 }
[wild]
symbol = "w"
multiplier = 2
[scatter]
symbol = "s"
[free_spins]
awards = { 2 = 3 }
retrigger = true
)";
constexpr std::string_view sample_reels = "H1,H_1\nH_1,w\nx,s\ns,\nx,\n";
constexpr std::string_view sample_weights = "1,2\n1,3\n2,1\n1,\n7,\n";

// Format 1. Journals hold this text and baselines its hash, so it must never change.
constexpr std::string_view sample_canonical = R"(format=1
name="Sample"
rows=2
bet=2
pay="lines"
lines=[[0,0],[1,0]]
pays={"H1"={2=5},"H_1"={1=1,2=9}}
blanks=["x"]
wild={symbol="w",multiplier=2}
scatter={symbol="s",pays={}}
reels=[["H1","H_1","x","s","x"],["H_1","w","s"]]
weights=[[1,1,2,1,7],[2,3,1]]
free_spins={awards={2=3},multiplier=1,retrigger=true}
)";

// The game's canonical text, or the message that refuses it.
std::string loaded(std::string_view file, std::string_view reels = sample_reels,
                   std::string_view weights = sample_weights) {
  const testing::scratch_folder folder;
  folder.write("reels.csv", reels);
  folder.write("weights.csv", weights);
  try {
    return canonical_text(load_game(folder.write("game.toml", file)));
  } catch (const std::exception& error) {
    return error.what();
  }
}

std::string edited(std::string_view from, std::string_view to) {
  std::string file{sample_file};
  return file.replace(file.find(from), from.size(), to);
}

void expect_refusal(const std::string& message, std::string_view part) {
  EXPECT_NE(message.find(part), std::string::npos) << message << "\nlacks: " << part;
}

TEST(GameFile, TheCanonicalTextIsFixedAndNeedsNoFiles) {
  EXPECT_EQ(loaded(sample_file), sample_canonical);
  EXPECT_EQ(canonical_text(parse_game(sample_canonical)), sample_canonical);
  EXPECT_THROW(static_cast<void>(parse_game(sample_file)), std::invalid_argument);
}

TEST(GameFile, CommentsLayoutAndDefaultsLeaveNoTrace) {
  EXPECT_EQ(loaded(edited("rows = 2\nbet = 2\n", "# A note\r\nbet=2\r\nformat = 1\nrows = 2\n")),
            sample_canonical);
  EXPECT_EQ(loaded(edited("retrigger", "multiplier = 1\nweights = 'weights.csv'\nretrigger")),
            sample_canonical);
}

TEST(GameFile, TellsWhichFilesItRead) {
  const testing::scratch_folder folder;
  const std::vector<std::string> written{
      folder.write("game.toml", edited("retrigger", "weights = 'weights.csv'\nretrigger")),
      folder.write("reels.csv", sample_reels), folder.write("weights.csv", sample_weights)};
  std::vector<std::string> read;
  static_cast<void>(load_game(written[0], read));
  EXPECT_EQ(read, written);
}

TEST(GameFile, ReelsAreReadAsSpreadsheetsSaveThem) {
  for (const char* reels : {
           "Reel 1,Reel 2\nH1,H_1\nH_1,w\nx,s\ns,\nx,\n",
           "Base game;\r\n;\r\n1;2\r\nH1;H_1\r\nH_1;w\r\nx;s\r\ns;\r\nx;\r\n;\r\n",
           "\xef\xbb\xbf\"H1\"\t\"H_1\"\nH_1\t w \n\nx\ts\ns\nx",
           "Stop,R2,reel_1,Note\n0,H_1,H1,top\n1,w,H_1\n2,s,x\n3,,s\n4,,x\n5,,\n",
           ",h1,h_1,\n,h_1,W,\n,X,S,\n,S,,\n,X,,\n",
       }) {
    EXPECT_EQ(loaded(sample_file, reels), sample_canonical) << reels;
  }
  EXPECT_EQ(loaded(sample_file, sample_reels, "Weights\nR1;R2\n1,0;2\n1;3.00\n2;1\n1;\n7;\n"),
            sample_canonical);
}

TEST(GameFile, StopNumbersAreNotTakenForNumberedSymbols) {
  const std::string file =
      "name = 'n'\nrows = 1\nbet = 1\npay = 'ways'\nreels = 'reels.csv'\n"
      "pays = { 1 = { 2 = 1 }, 2 = { 2 = 5 } }";
  const std::string clean = loaded(file, "2,1\n1,1\n2,2\n");
  expect_refusal(clean, R"(reels=[["2","1","2"],["1","1","2"]])");
  EXPECT_EQ(loaded(file, "Stop,R1,R2\n0,2,1\n1,1,1\n2,2,2\n"), clean);
  EXPECT_EQ(loaded(file, "Stop,R1,R2\n1,2,1\n2,1,1\n3,2,2\n"), clean);
  expect_refusal(loaded(file, "Rel 3,R1,R2\n1,2,1\n1,1,1\n1,2,2\n"), "is not headed as a reel");
}

TEST(GameFile, AMistakeInACsvIsRefusedWithFileRowAndColumn) {
  const auto with_reels = [](const char* reels) { return loaded(sample_file, reels); };
  expect_refusal(with_reels("a,b\nH1,H_1\nH_1,H2\n"),
                 "reels.csv, row 3, column 2: \"H2\" is not a declared");
  expect_refusal(with_reels("H2,H_1\nH_1,w\n"), "reels.csv, row 1, column 1: \"H2\"");
  expect_refusal(with_reels("H1,H_1\nH_1,\nx,s\n"), "row 3, column 2: the cell above is empty");
  expect_refusal(with_reels("R1,R2,Rel 3\nH1,w,x\n"),
                 "row 2, column 3: this column holds the symbol");
  expect_refusal(with_reels("R1,R3\nH1,w\n"), "row 1: a reel is missing");
  expect_refusal(with_reels("R1,R2,R1,R2\nH1,w,x,x\n"),
                 "row 1, column 3: reel 1 heads two columns");
  expect_refusal(with_reels("H1,,H_1\n"), "reels.csv: column 2 is empty");
  expect_refusal(with_reels("A,B\n"), "reels.csv: no row holds a declared symbol; in row 1, \"A\"");
  const auto with_weights = [](const char* weights) {
    return loaded(sample_file, sample_reels, weights);
  };
  expect_refusal(with_weights("1,2\n1,-3\n"), "weights.csv, row 2, column 2: '-3' is not a weight");
  expect_refusal(with_weights("0.5,0.5\n"), "weights.csv, row 1, column 1: '0.5'");
  expect_refusal(with_weights("1.000;2\n"), "'1.000' may be a fraction or thousands");
  expect_refusal(with_weights("1,2\n1,3\n2,1\n"), "has 3 weights for reel 1, which has 5 stops");
  expect_refusal(with_weights("1,0\n1,0\n2,0\n1,\n7,\n"), "line 5: weights: reel 2 needs a weight");
}

TEST(GameFile, AMistakeInTheRulesIsRefusedWithItsLine) {
  const std::vector<std::array<const char*, 3>> mistakes{
      {"bet = 2", "bett = 2", "game.toml, line 3: bett: unknown key `bett`"},
      {"multiplier", "multipler", "line 17: wild.multipler: unknown key"},
      {"bet = 2", "", "game.toml: the key `bet` is missing"},
      {"bet = 2", "bet = 0", "line 3: bet: the bet must be at least 1, not 0"},
      {"bet = 2", "bet = 0.5", "line 3: bet: expected a whole number"},
      {"bet = 2", "bet = ", "line 3: not valid TOML"},
      {"bet = 2", "bet = 2\nformat = 2", "reads format 1, not 2"},
      {"rows = 2", "rows = 13", "line 2: rows: the number of rows must be from 1 to 12"},
      {"[1, 0]", "[2, 0]", "line 9: lines[1]: a row (0 is the top) must be from 0 to 1, not 2"},
      {"[1, 0]", "[1]", "line 9: lines[1]: the line has 1 entries but the game has 2 reels"},
      {"\"lines\"", "\"ways\"", "line 7: lines: a ways game has no lines"},
      {"\"lines\"", "\"cluster\"", "line 6: pay: expected \"lines\" or \"ways\""},
      {"[\"x\"]", "[]", "row 3, column 1: \"x\" is not a declared symbol"},
      {"[\"x\"]", "[\"x\", \"H1\"]", "line 11: blanks[1]: \"H1\" is declared twice"},
      {"{ 2 = 5 }", "{ two = 5 }", "line 13: pays.H1.two: unknown key `two`"},
      {"{ 2 = 5 }", "{ 0 = 5 }", "line 13: pays.H1: a count must be at least 1"},
      {"{ 2 = 5 }", "{ 2 = -5 }", "line 13: pays.H1.2: expected a whole number, 0 or more"},
      {"multiplier = 2", "reel_multipliers = [1, 2]",
       "line 17: wild.reel_multipliers: only for ways"},
      {"\"reels.csv\"", "[[\"H1\"], [\"H3\"]]", "line 4: reels[1][0]: \"H3\" is not a declared"},
      {"[wild]", "max_win = 9\n[wild]",
       "line 15: pays.max_win: `max_win` belongs to the whole game"},
      {"reels.csv", "absent.csv", "absent.csv: No such file"},
  };
  for (const auto& mistake : mistakes)
    expect_refusal(loaded(edited(mistake[0], mistake[1])), mistake[2]);
}

TEST(GameFile, EndlessNestingIsRefused) {
  std::string key = "a";
  while (key.size() < 400'000) key += ".a";
  expect_refusal(loaded(key + " = 1"), "more than 2000 dots");
  for (const char* text : {"\"\"\"\n\"\"\"", "'''\n''''", "'\\'", "\"\\\"\"", "\"\""}) {
    expect_refusal(loaded("x = [" + std::string{text} + ", { " + key + " = 1 }]"), "2000 dots");
  }
  expect_refusal(loaded("a = [" + std::string(6'500'000, ',')), "more than 6500000 values");
  expect_refusal(loaded("a = " + std::string(400'000, '[')), "not valid TOML");
  EXPECT_EQ(loaded("# it's " + key + "\n" + std::string{sample_file}), sample_canonical);
}

// Scatters show on the two reels with chances of 3/12 and 4/6.
TEST(GameFile, FreeSpinsThatNeedNeverEndAreRefusedWithTheFigure) {
  expect_refusal(loaded(edited("2 = 3", "2 = 6")),
                 "line 22: free_spins.retrigger: each free spin awards 1 more");
  expect_refusal(loaded(edited("2 = 3", "2 = 9")), "awards 1.5 more on average");
  expect_refusal(loaded("max_win = 99\n" + edited("2 = 3", "2 = 9")), "max_win=99");
}

}  // namespace
}  // namespace seedlot::slots
