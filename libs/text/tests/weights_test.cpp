#include <seedlot/text/weights.hpp>

#include <gmock/gmock.h>

#include <sstream>

#include <fmt/format.h>

namespace seedlot::text {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

/// The table as "name=weight name=weight ", or the message that refuses it.
std::string weights_in(const std::string& file, const weight_columns& chosen = {}) {
  std::istringstream input{file};
  try {
    const weights_table table = read_weights(input, "t.csv", chosen);
    std::string shown;
    for (std::size_t row = 0; row < table.names.size(); ++row) {
      shown += fmt::format("{}={} ", table.names[row], table.weights[row]);
    }
    return shown;
  } catch (const std::invalid_argument& refusal) {
    return refusal.what();
  }
}

TEST(WeightColumns, AQuantityIsNeverTakenForTheChance) {
  EXPECT_EQ(weights_in("item,chance,min_count,max_count\npebble,0.9,1,1\ncrown,0.1,5,99\n"),
            "pebble=0.9 crown=0.1 ");
  EXPECT_EQ(weights_in("count,Weight,item\n5,3,reed\n9,1,pearl\n"), "reed=3 pearl=1 ");
}

TEST(WeightColumns, AGroupOrARowNumberIsNeverTakenForTheName) {
  for (const std::string header : {"table,item,weight", "#,item,weight", ",drop,weight",
                                   "id,name,odds", "No.,thing,tickets"}) {
    const std::string first = header.starts_with("table") ? "cave" : "1";
    EXPECT_EQ(weights_in(header + "\n" + first + ",torch,3\n" + first + ",rope,1\n"),
              "torch=3 rope=1 ")
        << header;
  }
}

TEST(WeightColumns, TheOnlyColumnOfNumbersNeedsNoUsualHeading) {
  for (const std::string header : {"Item,Drop Rate", "Fang,Häufigkeit", "Loot\nprize,%"}) {
    EXPECT_EQ(weights_in(header + "\nreed,75%\npearl,25%\n"), "reed=75 pearl=25 ") << header;
  }
  EXPECT_EQ(weights_in("item,slots\nreed,3\n"), "reed=3 ");
  EXPECT_EQ(weights_in(",weight\nreed,3\n"), "reed=3 ");
  EXPECT_EQ(weights_in("3,reed\n1,pearl\n"), "reed=3 pearl=1 ");
  EXPECT_EQ(weights_in("7,3\n8,1\n"), "7=3 8=1 ");
}

TEST(WeightColumns, TwoThatFitAreRefusedWithBothAndTheOption) {
  for (const std::string second : {"chance", "spawn_rate", "WEIGHT"}) {
    EXPECT_THAT(weights_in("item,weight," + second + "\naxe,12,3\n"),
                HasSubstr("'weight' (column 2) and '" + second +
                          "' (column 3) could each hold the weights; choose one with "
                          "--weight-column"));
  }
  EXPECT_THAT(weights_in("item,min_count,max_count\naxe,1,3\n"), HasSubstr("--weight-column"));
  for (const std::string table : {"zone,drop,weight\ncave,bat,1", "id,rarity,weight\n7,rare,1"}) {
    EXPECT_THAT(weights_in(table), AllOf(HasSubstr("(column 2)"), HasSubstr("--name-column")));
  }
}

TEST(WeightColumns, AreChosenByHeadingOrNumber) {
  const std::string table = "zone,drop,day,Late Night\ncave,bat,1,9\n";
  EXPECT_EQ(weights_in(table, {"drop", "late_night"}), "bat=9 ");
  EXPECT_EQ(weights_in(table, {"1", "3"}), "cave=1 ");
  EXPECT_EQ(weights_in("7,bat,1,9\n", {.weight = "4"}), "bat=9 ");
  EXPECT_EQ(weights_in("Fang,Lose\nbat,2\n", {.weight = "Lose"}), "bat=2 ");
  for (const char* const choice : {"night", "0", "5"}) {
    EXPECT_THAT(weights_in(table, {"drop", choice}), HasSubstr("fits no column of t.csv"));
  }
}

TEST(WeightRows, AFirstRowWithABadWeightIsNotAHeader) {
  for (const std::string weight : {"#DIV/0!", "NaN", "7O", "seventy"}) {
    for (const std::string header : {"", "name,weight\n", "item,slots\n"}) {
      EXPECT_THAT(weights_in(header + "gold," + weight + "\ngem,1\n"),
                  HasSubstr("'" + weight + "'"))
          << header;
    }
  }
}

TEST(WeightRows, AUsualWordInANameDoesNotMakeItsRowAHeader) {
  for (const std::string first : {"Second Chance,many", "card,7O"}) {
    EXPECT_THAT(weights_in(first + "\ngem,1\n"), HasSubstr("the weight is not a number"));
  }
}

TEST(WeightRows, ATotalIsRefusedWhereverAndHoweverItIsWritten) {
  for (const std::string total :
       {"Grand Total,100", "Totals,100", "TOTAL:,100", "Subtotal,100", "Summe,100", "Итого,100",
        "合計,100", "Total weight,99.9", "Total,90"}) {
    EXPECT_THAT(weights_in("gold,70\nsword,30\n" + total),
                HasSubstr("row 3: this row is the total"));
    EXPECT_THAT(weights_in(total + "\ngold,70\nsword,30"),
                HasSubstr("row 1: this row is the total"));
  }
  EXPECT_THAT(weights_in("a,1\nb,2\ncave total,3\nc,40\nd,5\n"), HasSubstr("row 3: this row is"));
  EXPECT_THAT(weights_in("a,70%\nb,30%\nkokku,100%\n"), HasSubstr("row 3: this row is"));
}

TEST(WeightRows, ASumOrANameAloneIsNoTotal) {
  EXPECT_EQ(weights_in("a,50\nb,25\nc,25\n"), "a=50 b=25 c=25 ");
  EXPECT_EQ(weights_in("a,25%\nb,25%\nc,50%\n"), "a=25 b=25 c=50 ");
  EXPECT_EQ(weights_in("Alien,5\nJaws,3\nTotal Recall,9\n"), "Alien=5 Jaws=3 Total Recall=9 ");
}

TEST(WeightRows, ANameHoldsNoEscapeCode) {
  EXPECT_THAT(weights_in("a\x1b[2J,1\n"), HasSubstr("no control characters: 'a\\x1b[2J'"));
}

TEST(WeightNumbers, AMarkThatMayPartThousandsIsRefusedUntilARowSettlesIt) {
  for (const std::string number : {"1.250", "1,250"}) {
    EXPECT_THAT(weights_in("name\tweight\ncommon\t" + number + "\nrare\t500\n"),
                HasSubstr("row 2: '" + number + "' may be a fraction or thousands, 1.25 or 1250"));
  }
  EXPECT_EQ(weights_in("moss,\"2,400,000\"\nreed,\"12,500\"\n"), "moss=2400000 reed=12500 ");
  EXPECT_EQ(weights_in("reed;12,500\nmoss;2,400,000\n"), "reed=12500 moss=2400000 ");
  EXPECT_EQ(weights_in("a\t1.250\nb\t0.5\n"), "a=1.25 b=0.5 ");
  EXPECT_EQ(weights_in("a\t1.250\nb\t0,5\n"), "a=1250 b=0.5 ");
  EXPECT_THAT(weights_in("a;0.5\nb;1,250\nc;0,5\n"), HasSubstr("row 2: '1,250' may be"));
}

TEST(WeightNumbers, WholeOnesAreExactPastADouble) {
  std::istringstream input{"a;1.250\nb;9.007.199.254.740.993\n"};
  EXPECT_THAT(read_weights(input, "t.csv").whole_weights,
              ::testing::ElementsAre(1250U, 9'007'199'254'740'993U));
}

TEST(WeightNumbers, FractionsAndOddsAreChances) {
  EXPECT_EQ(weights_in("Item,Chance\nfeather,1/2\nshell,1 / 4\negg,1 in 4\n"),
            "feather=0.5 shell=0.25 egg=0.25 ");
  EXPECT_EQ(weights_in("a;1 in 1,000\nb;1/2.000\nc;1 in 2,5\n"), "a=0.001 b=0.0005 c=0.4 ");
  EXPECT_THAT(weights_in("a,1\nb,1/0\n"), HasSubstr("not '1/0'"));
}

}  // namespace
}  // namespace seedlot::text
