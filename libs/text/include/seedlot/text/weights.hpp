#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace seedlot::text {

/// The rows of a `name,weight` table.
struct weights_table {
  static constexpr std::size_t max_rows = 10'000'000;

  std::vector<std::string> names;
  std::vector<double> weights;
  /// The same weights if every one is a whole number and their sum fits in 64 bits, else empty.
  std::vector<std::uint64_t> whole_weights;
};

/// Reads a table as spreadsheets save it: it may have a title, a header, any separator and, unless
/// that is a comma, decimal commas. Throws std::invalid_argument with the row and the cause.
[[nodiscard]] weights_table read_weights(const std::string& path);

}  // namespace seedlot::text
