#include <gmock/gmock.h>

#include <seedlot/slots.hpp>
#include <seedlot/testing/shell.hpp>

namespace seedlot::slots {
namespace {

using ::testing::HasSubstr;

const std::string numbered_lines =
    "pay = 'lines'\nlines = [[0, 0, 0]]\n[pays]\n1 = { 3 = 50 }\n2 = { 3 = 10 }\n3 = { 3 = 2 }\n";
const std::string animal_pays = "[pays]\nowl = { 3 = 10 }\nfox = { 3 = 4 }\nelk = { 3 = 1 }\n";
const std::string animal_ways = "pay = 'ways'\n" + animal_pays;
const std::string animal_lines = "pay = 'lines'\nlines = [[0, 0, 0]]\n" + animal_pays;

/// The game's exact return as a fraction, or the message that refuses it.
std::string return_of(const std::string& rest, const std::string& reels,
                      const std::string& weights = "") {
  const testing::scratch_folder folder;
  folder.write("reels.csv", reels);
  folder.write("weights.csv", weights);
  const std::string start = "name = 'g'\nrows = 1\nbet = 1\nreels = 'reels.csv'\n";
  const std::string file = start + (weights.empty() ? "" : "weights = 'weights.csv'\n") + rest;
  try {
    return exact_return(load_game(folder.write("game.toml", file))).exact->rtp.total.text;
  } catch (const std::invalid_argument& refusal) {
    return refusal.what();
  }
}

TEST(ReelLayouts, NumbersThatMayBeAHeaderOrStopsAreRefusedWithHowToMarkEach) {
  const std::string stops = "1,1,1\n2,2,2\n3,3,3\n3,3,3\n";
  EXPECT_THAT(return_of(numbered_lines, "1,2,3\n" + stops),
              HasSubstr("row 1: these numbers may be a header or the first stops"));
  EXPECT_EQ(return_of(numbered_lines, "Reel 1,Reel 2,Reel 3\n" + stops), "19/16");
  EXPECT_EQ(return_of(numbered_lines, "Reel 1,Reel 2,Reel 3\n1,2,3\n" + stops), "144/125");
}

TEST(ReelLayouts, NumbersThatCannotBeStopsAreAHeader) {
  EXPECT_EQ(return_of(numbered_lines, "0,1,2\n1,1,1\n2,2,2\n3,3,3\n3,3,3\n"), "19/16");
  EXPECT_EQ(return_of(numbered_lines, "Stop,1,2,3\n0,1,1,1\n1,2,2,2\n2,3,3,3\n3,3,3,3\n"), "19/16");
  EXPECT_EQ(return_of(animal_lines, "1,2,3\nowl,owl,owl\nelk,elk,elk\n", "1,2,3\n1,1,1\n0,0,0\n"),
            "10/1");
}

TEST(ReelLayouts, AMarkUnderAShortReelIsPaddingAndWithinOneIsAMistake) {
  const std::string top = "line,R1,R2,R3\n0,1,1,1\n1,2,2,2\n2,3,3,3\n";
  for (const std::string mark : {"-1", "-", "NaN"}) {
    const std::string last = "3," + mark + ",3," + mark + "\n";
    EXPECT_EQ(return_of(numbered_lines, top + last), "16/9") << mark;
    EXPECT_THAT(return_of(numbered_lines, top + last + "4,1,1,1\n"), HasSubstr("row 5, column 2"));
  }
  EXPECT_EQ(return_of("blanks = ['-']\n" + numbered_lines, top + "3,-,3,-\n"), "1/1");
}

TEST(ReelLayouts, ADataFramesDecimalsAreItsNumberedSymbols) {
  EXPECT_EQ(return_of(numbered_lines, "R1,R2,R3\n1.0,1,1.0\n2.0,2,2.0\n3.0,3,3.0\n,3,\n"), "16/9");
  EXPECT_THAT(return_of(numbered_lines, "R1,R2,R3\n1.5,1,1\n"), HasSubstr("\"1.5\" is not"));
}

TEST(ReelLayouts, LabelsMakeEachRowAReel) {
  for (const char* const reels :
       {"Reel 1,owl,fox,elk,elk\nReel 2,fox,elk,owl,elk\nReel 3,elk,elk,fox,owl\n",
        "Stop,1,2,3,4\nR3,elk,elk,fox,owl\nR1,owl,fox,elk,elk\nR2,fox,elk,owl,elk\n",
        "Reel 1: owl fox elk elk\nReel 2: fox elk owl elk\nReel 3: elk elk fox owl\n",
        "R1,owl fox elk elk\nR2,fox elk owl elk\nR3,elk elk fox owl\n"}) {
    EXPECT_EQ(return_of(animal_ways, reels), "11/32") << reels;
  }
  EXPECT_THAT(return_of(animal_ways, "R1,owl\nR2,owl\nowl,owl\n"), HasSubstr("row 3, column 1"));
}

TEST(ReelLayouts, TheLinesLengthOrTooManyColumnsMakeEachRowAReel) {
  const std::string spaced = "owl fox elk elk\nfox elk owl elk\nelk elk fox owl\n";
  EXPECT_EQ(return_of(animal_lines, spaced), "11/32");
  EXPECT_EQ(return_of(animal_lines, "owl,fox,elk,elk\nfox,elk,owl,elk\nelk,elk,fox,owl\n"),
            "11/32");
  EXPECT_THAT(return_of(animal_ways, spaced),
              HasSubstr("3 reels, a row each, or 4, a column each"));
  std::string long_row;
  for (int i = 0; i < 5; ++i) long_row += "owl,fox,elk,elk,";
  EXPECT_EQ(return_of(animal_ways, long_row + '\n' + long_row + '\n' + long_row), "11/32");
}

TEST(ReelLayouts, SquareWeightsLieAsTheirReelsDo) {
  EXPECT_EQ(return_of(animal_ways, "R1,owl,fox,elk\nR2,owl,fox,elk\nR3,owl,fox,elk\n",
                      "0,1,0\n0,1,0\n0,1,0\n"),
            "4/1");
}

TEST(ReelLayouts, AFirstRowOfMistakesIsNotDropped) {
  EXPECT_THAT(return_of(animal_ways, "R1,R2,R3\nowk,fix,elj\nowl,owl,owl\n"),
              HasSubstr("row 2, column 1: \"owk\" is not a declared symbol"));
  EXPECT_THAT(return_of(animal_ways, "left,middle,right\nowk,fix,elj\nowl,owl,owl\n"),
              HasSubstr("row 2: this may be a second header, or stops that are all mistyped"));
  EXPECT_THAT(return_of(animal_ways, "#REF!,#REF!,#REF!\nowl,owl,owl\n"), HasSubstr("row 1"));
}

}  // namespace
}  // namespace seedlot::slots
