// Which columns of a table hold the names and the weights.
#pragma once

#include <cstddef>

#include <seedlot/text/table.hpp>
#include <seedlot/text/weights.hpp>

namespace seedlot::text {

struct column_pair {
  std::size_t name = 0;
  std::size_t weight = 0;
};

/// Whether the cell is a usual heading for weights.
[[nodiscard]] bool heads_weights(std::string_view cell);
/// Whether the two cells are headings by their words alone.
[[nodiscard]] bool are_usual_headings(std::string_view of_names, std::string_view of_weights);

/// The chosen columns, or else the only ones that fit. The table has at least one row of data.
[[nodiscard]] column_pair find_columns(const table_reader& table, const weight_columns& chosen);

}  // namespace seedlot::text
