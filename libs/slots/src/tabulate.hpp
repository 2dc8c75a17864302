#pragma once

#include <memory>

#include <seedlot/slots/spin_table.hpp>

#include "evaluator.hpp"

namespace seedlot::slots::detail {

/// As much of the table as fits and as so many spins repay, or null if that misses most spins.
[[nodiscard]] std::shared_ptr<const spin_table> tabulate(const evaluator& windows, double spins);

}  // namespace seedlot::slots::detail
