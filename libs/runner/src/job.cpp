#include <seedlot/runner/detail/job.hpp>

#include "local_run.hpp"
#include "merge_tree.hpp"
#include "shared_run.hpp"

namespace seedlot::runner::detail {

job_result run_job(const job& work, const plan& rounds, const options& how) {
  check_plan(rounds);
  merge_tree tree{work.leaf_rounds() == 0};
  const std::uint64_t played = how.cluster != nullptr ? play_on_cluster(work, rounds, how, tree)
                                                      : local_run{work, how.threads}.play(
                                                            rounds.first, rounds.rounds, tree, how);
  return {std::move(tree).finish(), played};
}

void rethrow_from_round(std::uint64_t id) {
  try {
    throw;
  } catch (const std::exception& error) {
    throw round_error(id, error.what(), std::current_exception());
  } catch (...) {
    throw round_error(id, "threw something other than a std::exception", std::current_exception());
  }
}

}  // namespace seedlot::runner::detail
