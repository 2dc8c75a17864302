// The build layer and the check after linking, in a user's project (guest/).

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <seedlot/testing/shell.hpp>

namespace seedlot {
namespace {

using testing::shell_word;

class BuildLayer : public ::testing::Test {
 protected:
  void expect_cmake(const std::string& arguments, const std::string& refusal = "") const {
    const auto result = folder_.run(shell_word(SEEDLOT_CMAKE) + " " + arguments + " 2>&1");
    EXPECT_EQ(result.status == 0, refusal.empty()) << arguments << '\n' << result.out;
    EXPECT_THAT(result.out, ::testing::ContainsRegex(refusal.empty() ? "." : refusal));
  }

  /// `finding` tells the guest where seedlot is.
  void expect_every_guard(const std::string& finding) const {
    const std::string guest = shell_word(testing::source_folder() + "/tests/isolation/guest");
    expect_cmake("-G Ninja -B build -DVENDOR_LINKS=seedlot::core -S " + guest + " " + finding +
                 " -DCMAKE_CXX_COMPILER=" + shell_word(SEEDLOT_COMPILER));

    expect_cmake("--build build -t includes_generator");
    for (const std::string header : {"sim", "pcg", "lfrng"}) {
      expect_cmake("--build build -t includes_" + header, "error.*links seedlot::production");
    }

    expect_cmake("--build build -t clean_twin allowed");
    expect_cmake("--build build -t smuggled", "smuggled holds a simulation engine: pcg32\n");
    EXPECT_EQ(folder_.run("test -e build/games/allowed -a ! -e build/games/smuggled").status, 0);

    for (const std::string engine : {"seedlot::sim", "seedlot::lfrng", "-lseedlot_lfrng"}) {
      expect_cmake("build -DVENDOR_LINKS=" + engine,
                   "production: server -> dealer -> seedlot::production\n *"
                   "simulation: server -> rules -> tuning -> vendor -> " +
                       engine);
    }
  }

 private:
  testing::scratch_folder folder_;
};

TEST_F(BuildLayer, GuardsAProjectThatHoldsSeedlot) {
  expect_every_guard("-DSEEDLOT_SOURCE=" + shell_word(testing::source_folder()));
}

TEST_F(BuildLayer, GuardsAProjectThatFindsSeedlotInstalled) {
  expect_cmake("--install " + shell_word(testing::build_folder()) + " --prefix \"$PWD/prefix\"");
  expect_every_guard("-DCMAKE_PREFIX_PATH=\"$PWD/prefix\"");
}

}  // namespace
}  // namespace seedlot
