#include "samples.hpp"

namespace seedlot::battery {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<std::uint32_t> values_in(const std::string& text, const outcome_rules& rules,
                                     const std::vector<std::string>& names = {},
                                     const std::vector<std::string>& columns = {}) {
  std::istringstream stream{text};
  const outcome_sample sample = read_outcomes(stream, "draws.csv", rules, names, columns).sample;
  return {sample.values().begin(), sample.values().end()};
}

std::string refusal_to_read(const std::string& text, const outcome_rules& rules) {
  return refusal_of([&] { values_in(text, rules); });
}

const outcome_rules two_of_nine{.low = 1, .high = 9, .selections = 2, .replacement = false};

TEST(ReadOutcomes, EveryUsualLayoutGivesTheSameDraws) {
  for (const char* text : {"1,2\n9,3\n", "1 2\n9  3", "\xef\xbb\xbf\"1\";\"2\"\r\n\r\n9;3;\r\n",
                           "Draws of week 7\nBall 1\tBall 2\n01\t02\n9.0\t+3\n"}) {
    EXPECT_THAT(values_in(text, two_of_nine), ElementsAre(0, 1, 8, 2)) << text;
  }
}

TEST(ReadOutcomes, TheFirstDrawCanSetTheSelections) {
  EXPECT_THAT(values_in("-1,0,1\n", {.low = -1, .high = 1, .selections = 0}), ElementsAre(0, 1, 2));
  EXPECT_EQ(refusal_to_read("0,1\n1\n", {.high = 1, .selections = 0}),
            "draws.csv, row 2: the draw has 1 selections, not 2");
}

TEST(ReadOutcomes, NamesMayHoldSpacesAndBeListedTwice) {
  EXPECT_THAT(values_in("symbol\nred seven\nbar\n'=x\n", {.high = 3, .weights = {1, 2, 3, 4}},
                        {"bar", "red seven", "bar", "=x"}),
              ElementsAre(1, 0, 3));
}

TEST(ReadOutcomes, LetterCaseMattersOnlyBetweenNamesThatDifferInIt) {
  const outcome_rules rules{.high = 2, .weights = {1, 1, 1}};
  const std::vector<std::string> names{"Bar", "hi", "HI"};
  EXPECT_THAT(values_in("BAR\nHI\nhi\n", rules, names), ElementsAre(0, 2, 1));
  EXPECT_THAT(refusal_of([&] { values_in("bar\nHi\n", rules, names); }),
              HasSubstr("\"Hi\" is not a name"));
}

TEST(ReadOutcomes, TheRowOfTheFirstDrawIsTold) {
  std::istringstream stream{"Week 7\n\na,b\n1,2\n"};
  EXPECT_EQ(read_outcomes(stream, "draws.csv", two_of_nine).first_row, 4U);
}

TEST(ReadOutcomes, ADrawAgainstTheRulesIsRefusedWithItsRow) {
  EXPECT_EQ(refusal_to_read("1,2\n0,3\n", two_of_nine),
            "draws.csv, row 2: 0 is outside the range 1 to 9");
  EXPECT_THAT(refusal_to_read("1,2\n3,3\n", two_of_nine), HasSubstr("row 2: 3 comes twice"));
  EXPECT_THAT(refusal_to_read("1,x\n1,2\n", two_of_nine),
              HasSubstr("row 1: \"x\" is not a whole number"));
  EXPECT_THAT(refusal_to_read("1,2\na,b\n", two_of_nine), HasSubstr("row 2: \"a\" is not"));
  EXPECT_THAT(refusal_to_read("a,b\n", two_of_nine), HasSubstr("holds no draws"));
}

TEST(ReadOutcomes, ABadFirstDrawIsNotTakenForAHeader) {
  for (const std::string bad : {"NaN", "#DIV/0!", "#N/A", "2.5"}) {
    EXPECT_THAT(refusal_to_read(bad + "\n1\n", {.high = 9}), HasSubstr("row 1: \"" + bad));
    EXPECT_THAT(refusal_to_read("pocket\n" + bad + "\n1\n", {.high = 9}), HasSubstr("row 2"));
  }
}

TEST(ReadOutcomes, AMistypedDrawUnderAHeadingIsNotTakenForTheHeading) {
  EXPECT_THAT(refusal_to_read("pocket\nabout 7\n1\n", {.high = 9}),
              HasSubstr("row 2: 'about 7' may be a heading or a mistyped draw"));
  EXPECT_THAT(values_in("Spins\npocket\n1\n", {.high = 9}, {}, {"pocket"}), ElementsAre(1));
  EXPECT_THAT(values_in("Spins of table 4\npocket\n1\n", {.high = 9}), ElementsAre(1));
}

TEST(ReadOutcomes, AnExponentIsReadIfNoDigitCanHaveBeenRoundedAway) {
  const outcome_rules wide{.high = 9'999'999};
  EXPECT_THAT(values_in("2.600000000000000000e+01\n3.515E+03\n", wide), ElementsAre(26, 3515));
  EXPECT_THAT(refusal_to_read("1.23457E+06\n", wide), HasSubstr("is not a whole number"));
}

TEST(ReadOutcomes, DatesNotesAndDrawNumbersArePassedOverAndNamed) {
  std::string text = "No,Date,B1,B2,Machine\n";
  for (int draw = 20; draw > 0; --draw) text += std::to_string(draw) + ",1 Jan 2001,9,3,Merlin\n";
  std::istringstream stream{text};
  const outcome_table table = read_outcomes(stream, "draws.csv", two_of_nine);
  EXPECT_THAT(table.sample.values().first(3), ElementsAre(8, 2, 8));
  EXPECT_EQ(table.passed_over, "'No' (column 1), 'Date' (column 2) and 'Machine' (column 5)");
}

TEST(ReadOutcomes, OtherColumnsOfNumbersAreRefusedUntilTheDrawsAreChosen) {
  const std::string text = "Year,B1,B2\n2001,1,2\n2001,9,3\n";
  EXPECT_THAT(refusal_to_read(text, two_of_nine), HasSubstr("name them with --columns"));
  EXPECT_THAT(values_in(text, two_of_nine, {}, {"b2", "2"}), ElementsAre(1, 0, 2, 8));
}

TEST(ReadOutcomes, ZeroAndDoubleZeroTogetherAreRefused) {
  EXPECT_THAT(refusal_to_read("0\n7\n00\n", {.high = 36}), HasSubstr("row 3: both '0' and '00'"));
  EXPECT_THAT(values_in("00\n07\n00\n", {.high = 36}), ElementsAre(0, 7, 0));
  EXPECT_THAT(values_in("0\n00\n", {.high = 1, .weights = {1, 1}}, {"00", "0"}), ElementsAre(1, 0));
}

TEST(ReadOutcomes, NamesOfEqualWeightCanBeShuffled) {
  outcome_rules deck{.high = 2, .weights = {1, 1, 1}, .selections = 0, .replacement = false};
  EXPECT_THAT(values_in("Kd As 2c\n", deck, {"As", "2c", "Kd"}), ElementsAre(2, 0, 1));
  deck.weights[0] = 2;
  EXPECT_THAT(refusal_of([&] {
                values_in("Kd As 2c\n", deck, {"As", "2c", "Kd"});
              }),
              HasSubstr("unequal weights"));
}

TEST(OutcomeSample, ImpossibleRulesAndTinySamplesAreRefused) {
  const auto refusal_for = [](const outcome_rules& rules) {
    return refusal_of([&] { (void)test_outcomes(outcome_sample{rules}); });
  };
  EXPECT_THAT(refusal_for({.low = 3, .high = 3}), HasSubstr("from 2 to 4294967296 outcomes"));
  EXPECT_THAT(refusal_for({.low = INT64_MIN, .high = INT64_MAX}), HasSubstr("from 2 to"));
  EXPECT_THAT(refusal_for({.high = 1, .selections = 3, .replacement = false}),
              HasSubstr("cannot be made"));
  EXPECT_THAT(refusal_for({.high = 1, .weights = {1, -1}}), HasSubstr("the weight -1"));
  EXPECT_THAT(refusal_for({.high = 1, .weights = {1, 0}}), HasSubstr("at least two weights"));
  EXPECT_THAT(refusal_for({.high = 1}), HasSubstr("0 draws are too few"));
}

}  // namespace
}  // namespace seedlot::battery
