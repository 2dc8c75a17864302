#pragma once

#include <cstdint>
#include <iosfwd>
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
  /// Set if the weights are written as chances that do not add up to 100%. Show it to the user.
  std::string warning;
};

/// Each is a heading, a number from 1, or empty to take the only column that fits.
struct weight_columns {
  std::string name{};
  std::string weight{};
};

/// Reads a table as spreadsheets save it, with any titles, header and other columns. What could be
/// read in two ways, and a row of totals, throw std::invalid_argument with the row and the cause.
/// `name` stands for the input there.
[[nodiscard]] weights_table read_weights(std::istream& table, const std::string& name,
                                         const weight_columns& chosen = {});

/// The same from a file, or from standard input if the path is "-".
[[nodiscard]] weights_table read_weights(const std::string& path,
                                         const weight_columns& chosen = {});

}  // namespace seedlot::text
