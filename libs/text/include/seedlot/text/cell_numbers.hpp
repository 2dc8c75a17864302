// The one rule for the numbers in a table's cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace seedlot::text {

struct cell_number {
  /// Finite. For a percentage it is the number before the sign.
  double value = 0;
  /// Set if the value is whole, and known exactly. It is the value without its sign.
  std::optional<std::uint64_t> whole{};
  enum class form { plain, abridged, percentage, fraction } written = form::plain;

  /// Whole, and with all of its digits. A spreadsheet abridges a long number to 1.23457E+11.
  [[nodiscard]] bool is_integer() const { return whole && written == form::plain; }
};

/// Whether some table could mean a number by this cell.
[[nodiscard]] bool is_number(std::string_view cell);

/// Reads 1250, 1.25e3, 1,250.0, 1.250,0, 1 250, 25%, 1/4 and "1 in 4".
///
/// Most numbers can be read in only one way. For one such as 1,250 or 1.250, the table's other
/// numbers must show which mark is the decimal one. If none does, 1.250 is a fraction in a table
/// parted by commas, and so is 1,250 in one parted by semicolons.
class number_reader {
 public:
  /// Without a separator, only the cells can settle the mark.
  explicit number_reader(char separator = 0) : separator_(separator) {}

  /// Notes the decimal mark if the cell shows it. Returns false if the cell has two readings, and
  /// so is best read after the rest.
  bool learn(std::string_view cell);

  /// Empty if the cell is not a number. Throws std::invalid_argument if it is still in doubt.
  [[nodiscard]] std::optional<cell_number> read(std::string_view cell) const;

 private:
  char separator_;
  bool has_points_ = false;
  bool has_commas_ = false;
};

}  // namespace seedlot::text
