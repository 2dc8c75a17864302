// What a user's compiler makes of our headers: mistakes that must not compile, and its flags.

#include <gmock/gmock.h>

#include <seedlot/testing/shell.hpp>

namespace seedlot::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

const std::string compiler = shell_word(COMPILER) + " -I" + shell_word(source_folder()) +
                             "/libs/{core,sim,journal,text}/include -std=c++20 ";

/// `call` uses the type `Type`. It must compile with `right`, and not with `wrong`.
void expect_diagnostic(const std::string& call, const std::string& right, const std::string& wrong,
                       const std::string& diagnostic) {
  const scratch_folder folder;
  folder.write("call.cpp",
               "#include <seedlot/sim.hpp>\nusing namespace seedlot;\n"
               "void call(sim::rng& source, std::vector<Type>& out, Type n) { (void)" +
                   call + "; }");
  const run_result twin = folder.run(compiler + "-fsyntax-only call.cpp -DType=" + right);
  EXPECT_EQ(twin.status, 0) << twin.err;
  const run_result mistake = folder.run(compiler + "-fsyntax-only call.cpp -DType=" + wrong);
  EXPECT_NE(mistake.status, 0) << call;
  EXPECT_THAT(mistake.err, ContainsRegex("error: [^\n]*" + diagnostic)) << call;
}

TEST(Compiler, RefusesToRoundRealDraws) {
  const std::string fill = "generate_random(out, source, uniform_real_distribution<double>{})";
  expect_diagnostic(fill, "double", "int", "would round the values");
  expect_diagnostic(fill, "double", "float", "would round the values");
}

TEST(Compiler, RefusesToNarrowIntegersOfUnknownSize) {
  expect_diagnostic("generate_random(out, source, multinomial_distribution<int>{})", "int", "short",
                    "would round the values");
}

TEST(Compiler, RefusesARealCount) {
  expect_diagnostic("below(source, n)", "int", "double", "a count must be of an integer type");
  expect_diagnostic("sample_indices(n, 2, source)", "int", "double",
                    "a count must be of an integer");
}

TEST(Compiler, GivesACharTheSameChildWhateverItsSign) {
  const scratch_folder folder;
  folder.write("child.cpp", R"(
      #include <seedlot/sim/rng.hpp>
      constexpr seedlot::sim::rng world{42};
      static_assert(world.split('\xe9') == world.split(-23)); )");
  for (const char* sign : {"-fsigned-char", "-funsigned-char"}) {
    const run_result result = folder.run(compiler + "-fsyntax-only child.cpp " + sign);
    EXPECT_EQ(result.status, 0) << result.err;
  }
}

TEST(Compiler, AsksForCpp20InOneError) {
  for (const char* header :
       {"sim", "core", "sim/rng", "core/below", "core/normal_distribution", "journal", "text"}) {
    const run_result result =
        run(compiler + "-std=c++17 -fsyntax-only -x c++ - 2>&1 <<<'#include <seedlot/" + header +
            ".hpp>' | grep error:");
    EXPECT_THAT(result.out, HasSubstr("seedlot needs C++20: compile with -std=c++20")) << header;
    EXPECT_THAT(result.out, Not(ContainsRegex("\n."))) << header;
  }
}

TEST(Compiler, ThrowsFromFilesWithAndWithoutExceptionsInEitherLinkOrder) {
  const scratch_folder folder;
  folder.write("without.cpp", R"(
      #include <seedlot/sim/rng.hpp>
      #include <seedlot/core/below.hpp>
      void draw_without(seedlot::sim::rng& source) { (void)seedlot::below(source, 0); })");
  folder.write("with.cpp", R"(
      #include <seedlot/sim/rng.hpp>
      #include <seedlot/core/below.hpp>
      void draw_without(seedlot::sim::rng& source);
      void draw_with(seedlot::sim::rng& source) { (void)seedlot::below(source, 0); }
      int main() {
        seedlot::sim::rng source;
        for (const auto draw : {draw_with, draw_without}) {
          try { draw(source); } catch (const std::invalid_argument&) { std::puts("thrown"); }
        }
      })");
  const run_result result = folder.run(
      "set -e; ulimit -c 0; " + compiler + "-c with.cpp; " + compiler +
      "-c -fno-exceptions without.cpp; for order in 'with.o without.o' 'without.o with.o'; do " +
      compiler + "$order; ./a.out; done");
  EXPECT_EQ(result.out, "thrown\nthrown\nthrown\nthrown\n") << result.err;
}

}  // namespace
}  // namespace seedlot::testing
