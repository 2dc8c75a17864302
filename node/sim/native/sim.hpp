#pragma once

#include <native/package.hpp>
#include <seedlot/runner/plan.hpp>

namespace seedlot::node {

functions engine_functions();
functions simulation_functions();

/// From the array [seed, rounds, first, direct].
[[nodiscard]] runner::plan plan_of(const value& given);

}  // namespace seedlot::node
