// seedlot as its users get it: installed, or as a guest in their build.

#include <gmock/gmock.h>

#include <seedlot/testing/shell.hpp>

namespace seedlot::testing {
namespace {

using ::testing::HasSubstr;

const std::string source = shell_word(source_folder());
const std::string first_dice = "2 5 3 6 ";  // lf_rng_next_range in tests/vectors/engines.json

/// Runs the script until a command fails, and returns what it printed.
std::string succeed(const scratch_folder& folder, const std::string& script) {
  const run_result result = folder.run("set -e; export CXX=" + shell_word(COMPILER) +
                                       " CC=" + shell_word(C_COMPILER) + "\n" + script);
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  return result.out;
}

/// Installs the build, and then moves it, as unpacking a package elsewhere would.
void install(const scratch_folder& folder) {
  succeed(folder,
          "cmake --install " + shell_word(build_folder()) + " --prefix first; mv first kit");
}

void check_consumer(const scratch_folder& folder, const std::string& options) {
  // The chosen parts must not look for the other parts' dependencies.
  std::string hidden;
  for (const char* name : {"OpenSSL", "SQLite3", "PostgreSQL", "MPI", "Boost", "fmt", "GTest"}) {
    hidden += std::string(" -DCMAKE_DISABLE_FIND_PACKAGE_") + name + "=ON";
  }
  const std::string out =
      succeed(folder, "cmake -G Ninja -S " + source + "/tests/package/consumer -B b " + options +
                          hidden + "\ncmake --build b; b/dice; b/heights");
  EXPECT_THAT(out, HasSubstr(first_dice));
  EXPECT_THAT(out, HasSubstr("mean height 175.0"));
}

TEST(Installed, IsFoundByCMake) {
  const scratch_folder folder;
  install(folder);
  check_consumer(folder, "-DCMAKE_PREFIX_PATH=$PWD/kit");
  EXPECT_THAT(succeed(folder, "kit/bin/seedlot --version; kit/bin/seedlot-live --version"),
              HasSubstr("seedlot-live"));
}

TEST(Installed, IsFoundByPkgConfigAndLfrngNeedsNoCppRuntime) {
  const scratch_folder folder;
  install(folder);
  const std::string out = succeed(folder, "examples=" + source + R"(/examples/streams
      export PKG_CONFIG_PATH=$(dirname $(find "$PWD/kit" -name lfrng.pc))
      $CC -std=c99 -pedantic-errors "$examples/dice.c" $(pkg-config --cflags --libs lfrng) -o dice
      $CXX -std=c++20 "$examples/loot.cpp" $(pkg-config --cflags --libs seedlot) -o loot
      ./dice; ./loot; ldd dice)");
  EXPECT_THAT(out, HasSubstr(first_dice));
  EXPECT_THAT(out, HasSubstr("chest 7"));
  EXPECT_THAT(out, ::testing::Not(HasSubstr("c++")));
}

TEST(Guest, BuildsByFetchContent) {
  const scratch_folder folder;
  check_consumer(folder, "-DCMAKE_UNITY_BUILD=ON -DSEEDLOT_SOURCE=" + source);
}

TEST(HeadersAlone, DrawAndWithoutExceptionsEndWithTheMessage) {
  const scratch_folder folder;
  folder.write("main.cpp", R"(
      #include <cstdio>
      #include <seedlot/sim.hpp>
      int main(int count, char**) {
        auto child = seedlot::sim::rng{7}.split("a");
        seedlot::sim::rng source{7};
        child.discard(1ULL << 60);
        std::printf("%d %d", int(seedlot::below(source, count == 1 ? 1000 : 0)),
                    seedlot::unit(child) < 1);
      })");
  EXPECT_EQ(succeed(folder, "$CXX -std=c++20 -fno-exceptions -fno-rtti main.cpp -I" + source +
                                "/libs/core/include -I" + source + "/libs/sim/include; ./a.out"),
            "700 1");
  const run_result refused = folder.run("ulimit -c 0; ./a.out empty");
  EXPECT_NE(refused.status, 0);
  EXPECT_THAT(refused.err, HasSubstr("below: the range is empty"));
}

}  // namespace
}  // namespace seedlot::testing
