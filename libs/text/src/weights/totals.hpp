#pragma once

#include <cstddef>
#include <optional>

#include <seedlot/text/weights.hpp>

namespace seedlot::text {

/// The first row that adds up others. A sum alone does not make one, since 50, 25, 25 are fair
/// weights: its name must say so too, or it is the 100% of a table whose other rows make `certain`.
/// That is the weight of a certainty, or 0 if the weights are not chances.
[[nodiscard]] std::optional<std::size_t> find_total_row(const weights_table& table, double certain);

}  // namespace seedlot::text
