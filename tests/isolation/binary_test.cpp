// The binary layer: `seedlot isolation` on programs that were built for shipping.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <seedlot/secure/isolation.hpp>
#include <seedlot/testing/shell.hpp>

namespace seedlot {
namespace {

using ::testing::HasSubstr;

testing::run_result beside_programs(const std::string& command) {
  return testing::run("cd " + testing::shell_word(testing::build_folder() + "/tests/isolation") +
                      " && " + command);
}

void expect_verdict(const std::string& arguments, int status, const std::string& verdict) {
  const auto result = beside_programs("seedlot isolation " + arguments);
  EXPECT_EQ(result.status, status) << arguments << '\n' << result.err;
  EXPECT_THAT(result.out + result.err, HasSubstr(verdict));
}

TEST(BinaryLayer, FindsEnginesThatAreInlinedAndStripped) {
  expect_verdict("every_engine", 1,
                 "holds mulberry32, pcg32, pcg64, splitmix64, xoshiro256pp, xoshiro256ss\n");
  expect_verdict("plugin.so", 1, "xoshiro256ss");
  expect_verdict("with_lfrng", 1, "xoshiro256ss");
  expect_verdict("secure_only with_lfrng secure_only", 1, "secure_only: no simulation engine\n");
}

TEST(BinaryLayer, PassesTheGoodTwin) {
  expect_verdict("secure_only", 0, "secure_only: no simulation engine\n");
  EXPECT_EQ(beside_programs("./secure_only").status, 0);
  EXPECT_EQ(beside_programs("grep -c seedlot-simulation-engine secure_only").out, "0\n");
}

TEST(BinaryLayer, PassesSeedlotLiveAndFailsSeedlot) {
  expect_verdict("\"$(command -v seedlot-live)\"", 0, "no simulation engine");
  expect_verdict("\"$(command -v seedlot)\"", 1, "xoshiro256ss");
}

TEST(BinaryLayer, ReportsKeyedPcg32UnlessItIsAllowed) {
  expect_verdict("with_pcg32", 1, "holds pcg32\n");
  expect_verdict("--allow pcg32 with_pcg32", 0, "holds pcg32 (allowed)\n");
  expect_verdict("every_engine --allow pcg32", 1, "pcg32 (allowed), pcg64,");
}

TEST(BinaryLayer, NeverPassesWhatItCannotJudge) {
  expect_verdict("absent secure_only", 2, "cannot read absent");
  expect_verdict(".", 2, "is not a file");
  expect_verdict("cmake_install.cmake", 2, "not an executable or a shared library");
  expect_verdict("../../libs/secure/libseedlot_secure.a", 2, "not an executable");
}

TEST(BinaryLayer, FindsAMarkerWhereverAReadEnds) {
  const testing::scratch_folder folder;
  for (std::size_t offset = 65'400; offset < 65'550; ++offset) {
    const auto path =
        folder.write("file", std::string(offset, 's') + "seedlot-simulation-engine:pcg64" +
                                 std::string(offset % 2 * 200, '\0'));
    ASSERT_EQ(secure::simulation_engines_in(path), std::vector<std::string>{"pcg64"}) << offset;
  }
}

}  // namespace
}  // namespace seedlot
