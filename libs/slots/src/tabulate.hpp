#pragma once

#include <memory>

#include <seedlot/slots/spin_table.hpp>

#include "evaluator.hpp"

namespace seedlot::slots::detail {

/// The table of every spin that can be drawn, or null if it would take more than a few megabytes.
[[nodiscard]] std::shared_ptr<const spin_table> tabulate(const evaluator& windows);

}  // namespace seedlot::slots::detail
