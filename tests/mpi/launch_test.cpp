// `seedlot simulate` under launchers: the one of the MPI that it was built with, and others.

#include <gmock/gmock.h>
#include <unistd.h>

#include <seedlot/testing/shell.hpp>

namespace seedlot::testing {
namespace {

using ::testing::HasSubstr;

const std::string games = shell_word(source_folder() + "/examples/games");
const std::string simulate =
    " seedlot simulate tide-pools.toml --seed 42 --first 3 --rounds 200003 --json";

/// What the launchers that MPI may fail to join tell a rank: MPICH's, the same with -pmi-port on
/// one machine and on several, and Slurm's.
const char* const signs_of_two_ranks[] = {"PMI_SIZE=2", "PMI_ID=0 MPI_LOCALNRANKS=2",
                                          "PMI_ID=1 MPI_LOCALNRANKS=1", "SLURM_STEP_NUM_TASKS=2"};

#ifdef LAUNCHER
// A sanitizer's dlopen does not see the program's run path.
const std::string with_plugin =
    "ASAN_OPTIONS=detect_leaks=0 LD_LIBRARY_PATH=$(dirname " + shell_word(PLUGIN) + ") ";
const char* const refusal = "started at least 2 ranks but MPI sees one";
#else
const std::string with_plugin;
const char* const refusal = "has no MPI";
#endif

run_result run_with(const std::string& variables) {
  return run("cd " + games + " && " + variables + simulate);
}

TEST(Launch, OneProcessOfASlurmJobPlaysAlone) {
  const run_result alone = run_with("");
  ASSERT_EQ(alone.status, 0) << alone.err;
  EXPECT_EQ(run_with("SLURM_NTASKS=4 SLURM_PROCID=0").out, alone.out);
  EXPECT_EQ(run_with("SLURM_STEP_NUM_TASKS=1").out, alone.out);
}

TEST(Launch, RanksThatMpiDoesNotJoinAreRefused) {
  for (const std::string signs : signs_of_two_ranks) {
    const run_result refused = run_with(with_plugin + signs);
    EXPECT_EQ(refused.status, 2) << signs;
    EXPECT_THAT(refused.err, HasSubstr(refusal)) << signs;
  }
}

#ifdef LAUNCHER

// Open MPI does not run as root, so root hands the job to nobody, with copies of the program, the
// plug-in and the game in a folder that anyone can reach. It is told to allow more ranks than cores
// and to use only shared memory. It keeps memory to the end, which a sanitized build would report
// as leaks.
run_result launch(const std::string& options) {
  return run(
      R"(open=$(mktemp -d /tmp/seedlot-XXXXXX) && trap 'rm -r "$open"' EXIT && cp )" + games +
      "/* " + shell_word(PLUGIN) + R"sh( "$(command -v seedlot)" "$open" && cd "$open" && )sh" +
      (geteuid() == 0 ? "chown -R 65534 . && setpriv --reuid=65534 --regid=65534 --clear-groups "
                      : "") +
      "env HOME=$open TMPDIR=$open PATH=\"$open:$PATH\" LD_LIBRARY_PATH=$open "
      "OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader "
      "PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe ASAN_OPTIONS=detect_leaks=0 " +
      shell_word(LAUNCHER) + " " + options + simulate);
}

TEST(Launch, AnyNumberOfRanksPrintsTheSameBytes) {
  const std::string alone = run_with("").out;
  for (const char* ranks : {"-n 1", "-n 2", "-n 3"}) {
    const run_result shared = launch(ranks);
    EXPECT_EQ(shared.status, 0) << shared.err;
    EXPECT_EQ(shared.out, alone);
  }
}

#endif

}  // namespace
}  // namespace seedlot::testing
