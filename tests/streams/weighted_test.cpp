#include <gmock/gmock.h>

#include <seedlot/sim.hpp>
#include <seedlot/testing/shell.hpp>

namespace seedlot {
namespace {

testing::run_result draw_from(const std::string& table, const std::string& more = "-n 50") {
  const testing::scratch_folder folder;
  folder.write("loot.csv", table);
  return folder.run("seedlot draw weighted loot.csv --seed 3 " + more);
}

std::string names_from(const discrete_distribution<>& picker) {
  sim::rng source{3};
  std::string names;
  for (int i = 0; i < 50; ++i) names += std::array{"gold\n", "gem\n", "1up\n"}.at(picker(source));
  return names;
}

TEST(Weighted, ReadsWholeWeightsAsPeopleSaveThem) {
  for (const char* const table :
       {"gold,70\ngem,25\n1up,5\n", "\xef\xbb\xbfName;Weight\r\ngold;70\r\ngem;25,0\r\n1up;5\r\n",
        "Loot table, v2\n\nitem,WEIGHT,\ngold , 70,\n,,\ngem,25,\n1up,5,",
        "Loot\nitem\tchance\ngold\t70%\ngem\t25%\n1up\t5%",
        "weight,id,name\n70,1,gold\n25,2,gem\n5,3,1up",
        ",name,weight\n,gold,70\n,gem,25\n,1up,5"}) {
    const auto result = draw_from(table);
    EXPECT_EQ(result.out, names_from({70, 25, 5})) << table << result.err;
  }
}

TEST(Weighted, ReadsDecimalPointsAndCommas) {
  for (const char* const table : {"gold,0.7\ngem,1.125\n1up,5e-2", "gold;0,7\ngem;1,125\n1up;0,05",
                                  "gold;0.7\ngem;1.125\n1up;0.05"}) {
    EXPECT_EQ(draw_from(table).out, names_from({0.7, 1.125, 0.05})) << table;
  }
}

TEST(Weighted, ReadsThousandsSeparatorsThatCannotBeDecimalMarks) {
  for (const char* const table : {"gold,\"1,250,000\"\ngem,\"700,000.5\"\n1up,90000",
                                  "gold;1.250.000\ngem;700.000,5\n1up;90 000"}) {
    EXPECT_EQ(draw_from(table).out, names_from({1'250'000, 700'000.5, 90'000})) << table;
  }
}

TEST(Weighted, NamesTheRowAndTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"gold,70\ngem,many\n", "loot.csv, row 2: the weight must be a number from 0 up"},
      {"gold,70\ngem,-1\n", "not '-1'"},
      {"gold,NaN\ngem,1\n", "not 'NaN'"},
      {"gold,70\ngem\n", "row 2: the weight of 'gem' is missing"},
      {"gold,\ngem,1\n", "row 1: the weight is missing"},
      {"gold,seventy\ngem,1\n", "row 1 ('gold', 'seventy'): the weight is not a number"},
      {"gold,70\n,1\n", "row 2: the name is missing"},
      {"gold,0,7\ngem,0,3\n", "row 1: there are 3 cells"},
      {"gold;1.250\ngem;30\n", "row 1: '1.250' may be a fraction or thousands"},
      {"gold,\"1,250\"\ngem,30\n", "row 1: '1,250' may be a fraction or thousands"},
      {"gold,70\ngem,30\nTotal,100\n", "row 3: this row is the total"},
      {"gold,70%\ngem,0.3\n", "row 2: either every weight is a percentage"},
      {"gold,0\ngem,0\n", "all zero"},
      {"name,weight\n", "has no rows"}};
  for (const auto& [table, cause] : cases) {
    const auto result = draw_from(table);
    EXPECT_EQ(result.status, 2) << table;
    EXPECT_THAT(result.err, ::testing::HasSubstr(cause));
  }
}

TEST(Weighted, BothProgramsTakeTheColumnsThatAreChosen) {
  const testing::scratch_folder folder;
  folder.write("loot.csv", "zone,drop,day,night\ncave,bat,0,1\ncave,moss,1,0\n");
  for (const std::string draw : {"seedlot draw --seed 1", "seedlot-live draw"}) {
    const std::string weighted = draw + " weighted loot.csv ";
    EXPECT_THAT(folder.run(weighted).err, ::testing::HasSubstr("choose one with --weight-column"));
    EXPECT_EQ(folder.run(weighted + "--name-column drop --weight-column 4").out, "bat\n");
    EXPECT_THAT(folder.run(weighted + "--name-column 2 --weight-column day -o loot.csv").err,
                ::testing::HasSubstr("is an input"));
  }
}

TEST(Weighted, SaysWhenChancesAreScaled) {
  EXPECT_THAT(draw_from("gold,1 in 10\ngem,1/5").err, ::testing::HasSubstr("add up to 30%"));
}

TEST(Weighted, NamesStayText) {
  const std::string table = "\"=A1 \"\"x\"\"\",1";
  EXPECT_EQ(draw_from(table, "--format csv").out, "name\n\"'=A1 \"\"x\"\"\"\n");
  EXPECT_EQ(draw_from(table, "--format json").out, "[\n\"=A1 \\\"x\\\"\"\n]\n");
}

}  // namespace
}  // namespace seedlot
