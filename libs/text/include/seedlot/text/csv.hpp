#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seedlot::text {

/// Reads a table as spreadsheets save it, a row at a time, in constant memory.
///
/// The text is UTF-8, with or without a byte-order mark, with any line ends. The separator is the
/// one that a first line `sep=X` names, or else whichever of tab, `;`, `|` and `,` is in the most
/// of the first lines (the earlier in that list on a tie). Cells may be quoted as in RFC 4180.
/// Spaces around a cell are trimmed, but not those inside its quotes. Rows of only empty cells are
/// passed over.
///
/// Malformed text throws std::invalid_argument, and a failed read std::system_error.
class csv_reader {
 public:
  static constexpr std::size_t max_row_bytes = 1 << 20;

  /// `name` stands for the input in messages. The stream must outlive the reader.
  csv_reader(std::istream& input, std::string name);

  /// Moves to the next row. False at the end.
  bool next();

  /// The row's cells, valid until `next`.
  [[nodiscard]] std::span<const std::string_view> cells() const { return cells_; }
  /// The line on which the row starts, from 1.
  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] char separator() const { return separator_; }
  /// "NAME, row LINE", to start a message with.
  [[nodiscard]] std::string where() const;

 private:
  void read_more();
  std::size_t split_simple_row();
  std::size_t find_row_end();
  void split_row(std::size_t end);

  std::istream* input_;
  std::string name_;
  std::string text_;
  std::size_t position_ = 0;
  bool at_end_ = false;
  char separator_ = ',';
  std::uint64_t line_ = 1;
  std::uint64_t next_line_ = 1;
  std::vector<std::string_view> cells_;
};

/// `text` as one cell of a comma-separated row. Text that a spreadsheet would run as a formula
/// gets a leading apostrophe.
[[nodiscard]] std::string csv_cell(std::string_view text);

}  // namespace seedlot::text
