#include <gmock/gmock.h>

#include <cstring>
#include <sstream>

#include <seedlot/sim.hpp>
#include <seedlot/testing/shell.hpp>

namespace seedlot {
namespace {

using ::testing::HasSubstr;
using testing::run;

std::string output_of(const std::string& command) {
  const auto result = run(command);
  EXPECT_EQ(result.status, 0) << command;
  EXPECT_EQ(result.err, "") << command;
  return result.out;
}

TEST(Draw, PrintsTheLibrarysValuesSoThatTheyReadBack) {
  std::istringstream lines{output_of(
      "seedlot draw normal -1.5 3 --seed 42 --split a --split-index -2 --split b --skip 7 -n 4e4")};
  sim::rng source = sim::rng{42}.split("a").split(-2).split("b");
  source.discard(7);
  int count = 0;
  for (double value = 0; lines >> value; ++count) {
    ASSERT_EQ(value, normal_distribution(-1.5, 3.0)(source));
  }
  EXPECT_EQ(count, 40'000);
}

TEST(Draw, RawGivesTheEnginesOwnOutputs) {
  EXPECT_EQ(output_of("seedlot draw raw --seed 0"), "11091344671253066420\n");
  EXPECT_EQ(output_of("seedlot draw raw --seed 0 --engine pcg32 -n 3"),
            "3894649422\n2055130073\n2315086854\n");
  sim::mulberry32 child{sim::rng{1ULL << 40}.child_seed(3) & 0xffffffff};
  EXPECT_EQ(output_of("seedlot draw raw --seed 0x10000000000 --engine mulberry32 --split-index 3"),
            std::to_string(child()) + "\n");
}

TEST(Draw, ThreadsChangeNothing) {
  const std::string draw = "seedlot draw int 0 4611686018427387904 --seed 1 -n 3e6 --format binary";
  EXPECT_EQ(output_of(draw + " --threads 3 | cksum"), output_of(draw + " | cksum"));
}

TEST(Draw, WritesEachFormat) {
  const std::string draw = "seedlot draw int 0 999 --seed 7 -n 2 --format ";
  const std::string binary("\xbc\x02\0\0\0\0\0\0\x16\x01\0\0\0\0\0\0", 16);
  EXPECT_EQ(output_of(draw + "text"), "700\n278\n");
  EXPECT_EQ(output_of(draw + "CSV"), "value\n700\n278\n");
  EXPECT_EQ(output_of(draw + "json"), "[\n700,\n278\n]\n");
  EXPECT_EQ(output_of(draw + "binary"), binary);
  EXPECT_EQ(output_of(draw + "npy"),
            std::string("\x93NUMPY\x01\0\x76\0", 10) +
                "{'descr': '<i8', 'fortran_order': False, 'shape': (2,), }" + std::string(60, ' ') +
                "\n" + binary);
  EXPECT_EQ(output_of("seedlot draw raw --seed 0 --format json"),
            "[\n\"11091344671253066420\"\n]\n");
  EXPECT_THAT(output_of("seedlot draw poisson 1e17 --seed 0 --format json"), HasSubstr("\""));
  EXPECT_EQ(output_of("seedlot draw raw --seed 0 -n 0 --format json"), "[\n]\n");
}

TEST(Draw, ShowsTheSeedThatItChose) {
  const auto first = run("seedlot draw uniform -n 3");
  ASSERT_THAT(first.err, ::testing::StartsWith("seedlot: using --seed "));
  EXPECT_EQ(output_of("seedlot draw uniform -n 3 " + first.err.substr(15)), first.out);
}

TEST(Draw, NamesBadInput) {
  const std::pair<const char*, const char*> cases[] = {
      {"raw --seed -1", "--seed must be a whole number from 0 to 18446744073709551615, not '-1'"},
      {"raw --seed 1.5", "not '1.5'"},
      {"raw --seed 18446744073709551616", "not '18446744073709551616'"},
      {"raw --seed 4294967296 --engine mulberry32", "at most 4294967295"},
      {"raw --seed 1 --engine mt", "no engine 'mt'"},
      {"raw --seed 1 --format xml", "not 'xml'"},
      {"int 6 1 --seed 1", "the range is empty"},
      {"uniform 2 2 --seed 1", "the range is empty"},
      {"normal nan 1 --seed 1", "MEAN must be a finite number, not 'nan'"},
      {"normal 0 1 2 --seed 1", "too many parameters"},
      {"weighted no-such.csv --seed 1", "cannot read no-such.csv"},
      {"normal --seed 1 -o /dev/full", "cannot write /dev/full: No space left"},
      {"normal --seed 1 > /dev/full", "cannot write standard output: No space left"}};
  for (const auto& [arguments, cause] : cases) {
    const auto result = run(std::string("seedlot draw ") + arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

TEST(Draw, AFailedWriteLeavesTheEarlierFile) {
  const testing::scratch_folder folder;
  folder.write("values.txt", "earlier");
  const auto result = folder.run("ulimit -f 8; seedlot draw normal --seed 1 -n 1e5 -o values.txt");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(folder.run("ls; cat values.txt").out, "values.txt\nearlier");
}

TEST(Bytes, AreTheOutputsInOrderWithLowBytesFirst) {
  EXPECT_EQ(output_of("seedlot bytes --seed 0 --count 3"), "\xb4\xf2\x75");
  const std::string bytes = output_of("seedlot bytes --seed 5 --engine pcg32 --count 1005");
  ASSERT_EQ(bytes.size(), 1005U);
  sim::pcg32 source{5};
  for (std::size_t i = 0, output = 0; i < bytes.size(); ++i, output >>= 8) {
    if (i % 4 == 0) output = source();
    ASSERT_EQ(bytes[i], static_cast<char>(output)) << i;
  }
}

TEST(Bytes, AClosedPipeEndsQuietly) {
  EXPECT_EQ(output_of("seedlot bytes --seed 1 | head -c 10").size(), 10U);
}

TEST(Program, NeverRepeatsAMisplacedPassword) {
  for (const char* const command : {"seedlot verify x.db 'postgresql://u:top secret@/db'",
                                    "seedlot rtp postgres://u:secret@/db",
                                    "seedlot draw raw --seed='postgresql:///db?password=secret'",
                                    "seedlot 'password=secret'"}) {
    const auto result = run(command);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err,
                ::testing::AllOf(HasSubstr("..."), ::testing::Not(HasSubstr("secret"))));
  }
}

TEST(Program, NamesItsInstructionSetAndShowsExamples) {
  EXPECT_THAT(output_of("seedlot --version"),
              HasSubstr(std::string(name_of(active_instruction_set()))));
  EXPECT_THAT(output_of("SEEDLOT_ISA=scalar seedlot --version"), HasSubstr("(scalar)"));
  EXPECT_THAT(output_of("seedlot draw --help"), HasSubstr("seedlot draw int 1 6"));
  EXPECT_EQ(run("seedlot").status, 2);
  EXPECT_THAT(run("seedlot darw raw").err, HasSubstr("no command 'darw'; choose from draw, "));
}

TEST(Draw, ASignalLeavesNoPartialFile) {
  const testing::scratch_folder folder;
  for (const std::string signal : {"INT", "TERM", "HUP"}) {
    // Without job control, the shell would start it with SIGINT ignored.
    const auto result = folder.run(
        "set -m; seedlot draw normal 0 1 --seed 1 -n 1e9 -o out & "
        "until compgen -G 'out*' > /dev/null; do sleep 0.01; done; sleep 0.01; kill -" +
        signal + " $!; wait $!; status=$?; ls; exit $status");
    EXPECT_GT(result.status, 128) << signal;
    EXPECT_EQ(result.out, "") << signal;
  }
}

}  // namespace
}  // namespace seedlot
