#pragma once

#include <cstdint>

#include <seedlot/runner/detail/job.hpp>

#include "merge_tree.hpp"

namespace seedlot::runner::detail {

/// Plays the plan together with the other ranks of `how.cluster`, adds every rank's rounds to
/// `tree`, and returns how many there were.
std::uint64_t play_on_cluster(const job& work, const plan& rounds, const options& how,
                              merge_tree& tree);

}  // namespace seedlot::runner::detail
