// Many rounds of any function, on threads or MPI ranks, with statistics and baselines.
#pragma once

#include <seedlot/runner/baseline.hpp>
#include <seedlot/runner/cluster.hpp>
#include <seedlot/runner/exact_sum.hpp>
#include <seedlot/runner/options.hpp>
#include <seedlot/runner/plan.hpp>
#include <seedlot/runner/run.hpp>
#include <seedlot/runner/statistics.hpp>
#include <seedlot/sim.hpp>
