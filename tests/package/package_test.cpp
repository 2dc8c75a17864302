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

#ifdef MPI_PLUGIN
// MPI starts and sees one rank, so the plug-in was loaded.
TEST(MpiPlugin, IsFoundInTheBuildTreeAndWhenInstalled) {
  const scratch_folder folder;
  install(folder);
  folder.write("main.cpp",
               "#include <seedlot/runner.hpp>\nint main() { (void)seedlot::runner::join_mpi(); }");
  folder.write("CMakeLists.txt", R"(
      cmake_minimum_required(VERSION 3.25)
      project(own CXX)
      find_package(seedlot REQUIRED COMPONENTS runner)
      add_executable(own main.cpp)
      target_link_libraries(own seedlot::runner))");
  succeed(folder, "cmake -G Ninja -B b -DCMAKE_PREFIX_PATH=$PWD/kit; cmake --build b");
  const std::string simulate =
      " simulate " + source + "/examples/games/tide-pools.toml --seed 1 --rounds 1";
  const auto as_two_tasks = [&](const std::string& command) {
    return folder.run("ulimit -c 0; SLURM_STEP_NUM_TASKS=2 " + command).err;
  };
  EXPECT_THAT(as_two_tasks("seedlot" + simulate), HasSubstr("MPI sees one"));
  EXPECT_THAT(as_two_tasks("kit/bin/seedlot" + simulate), HasSubstr("MPI sees one"));
  EXPECT_THAT(as_two_tasks("b/own"), HasSubstr("MPI sees one"));

  succeed(folder, "rm kit/lib*/" MPI_PLUGIN "; kit/bin/seedlot" + simulate);
  EXPECT_THAT(as_two_tasks("kit/bin/seedlot" + simulate), HasSubstr("cannot load MPI"));
}
#endif

void expect_notices(const std::string& listing) {
  EXPECT_THAT(listing, HasSubstr("doc/seedlot/LICENSE\n"));
  for (const std::string library :
       {"boost", "cli11", "fmt", "highway", "nlohmann-json", "tomlplusplus", "utfcpp"}) {
    EXPECT_THAT(listing, HasSubstr("doc/seedlot/licenses/" + library + ".txt\n"));
  }
}

const std::string pack =
    "cpack --config " + shell_word(build_folder()) + "/CPackConfig.cmake -B $PWD >&2 -G ";

TEST(Notices, AreInstalledAndInTheArchive) {
  const scratch_folder folder;
  install(folder);
  expect_notices(succeed(folder, "find kit"));
  expect_notices(succeed(folder, pack + "TGZ; tar -tf seedlot-*.tar.gz"));
}

TEST(Notices, AreInTheDebianPackageWhichNeedsNoMpi) {
  if (run("command -v dpkg-shlibdeps && command -v file && [[ ! $CONDA_PREFIX ]]").status != 0) {
    GTEST_SKIP() << "a .deb needs Debian's tools and libraries";
  }
  const scratch_folder folder;
  expect_notices(succeed(folder, pack + "DEB; dpkg-deb --contents seedlot_*.deb"));
  EXPECT_THAT(succeed(folder, "dpkg-deb --field seedlot_*.deb Depends"),
              ::testing::AllOf(HasSubstr("libc6"), ::testing::Not(HasSubstr("mpi"))));
}

TEST(Guest, BuildsByFetchContent) {
  const scratch_folder folder;
  check_consumer(
      folder, "-DCMAKE_UNITY_BUILD=ON -DSEEDLOT_OPTIMISE_KERNELS=OFF -DSEEDLOT_SOURCE=" + source);
}

/// Configures the consumer with seedlot as its guest, and returns the command that compiles a file.
std::string guest_command(const scratch_folder& folder, const std::string& options,
                          const std::string& file) {
  return succeed(folder, "cmake -G Ninja -S " + source + "/tests/package/consumer -B b " + options +
                             " -DSEEDLOT_SOURCE=" + source +
                             " >&2; ninja -C b -t commands | grep -- '-c .*" + file + "'");
}

TEST(Guest, OptimisesItsKernelsAndNotItsHost) {
  const scratch_folder folder;
  EXPECT_THAT(guest_command(folder, "", "inline_draws/kernels.cpp"), HasSubstr(" -O3 "));
  EXPECT_THAT(guest_command(folder, "-DCMAKE_BUILD_TYPE=Debug", "sim/src/fill.cpp"),
              HasSubstr(" -O3 "));
  EXPECT_THAT(guest_command(folder, "", "heights.cpp"), ::testing::Not(HasSubstr(" -O")));
}

// The installed headers are hidden from the search, and stand in for the download.
TEST(Guest, FetchesHighwayIfThereIsNone) {
  const scratch_folder folder;
  succeed(folder, "mkdir fetched; ln -s " + shell_word(HIGHWAY) + "/hwy fetched");
  const std::string command =
      guest_command(folder,
                    "-DCMAKE_FIND_ROOT_PATH=$PWD/nowhere -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY "
                    "-DFETCHCONTENT_SOURCE_DIR_SEEDLOT_HIGHWAY=$PWD/fetched",
                    "src/instruction_set.cpp");
  EXPECT_THAT(command, HasSubstr("-isystem " + folder / "fetched"));
  succeed(folder, "cd b; " + command);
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
