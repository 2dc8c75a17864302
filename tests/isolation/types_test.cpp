// The type layer: mistakes that must not compile, beside a twin that does.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <seedlot/testing/shell.hpp>

namespace seedlot {
namespace {

testing::run_result compile_misuse(const std::string& flags) {
  return testing::run("cd " + testing::shell_word(testing::source_folder()) + " && " +
                      testing::shell_word(SEEDLOT_COMPILER) +
                      " -std=c++20 -fsyntax-only -Ilibs/{core,sim,secure}/include " + flags +
                      " tests/isolation/guest/misuse.cpp");
}

TEST(TypeLayer, RefusesASeedASimulationEngineAndAReplayedStream) {
  const auto good = compile_misuse("");
  EXPECT_EQ(good.status, 0) << good.err;

  const auto bad = compile_misuse("-DMISUSE");
  EXPECT_NE(bad.status, 0);
  for (const char* diagnostic : {"misuse.cpp:13:[0-9]+: error: no matching[^\n]*generator",
                                 "misuse.cpp:14:[0-9]+: error: [^\n]*(round_stream|dice)",
                                 "misuse.cpp:15:[0-9]+: error: [^\n]*(live_stream|pay_out)"}) {
    EXPECT_THAT(bad.err, ::testing::ContainsRegex(diagnostic));
  }
}

}  // namespace
}  // namespace seedlot
