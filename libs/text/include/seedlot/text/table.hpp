#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/text/csv.hpp>

namespace seedlot::text {

using row_cells = std::span<const std::string_view>;

/// A row that outlives the reader's next step.
struct table_row {
  std::uint64_t line = 0;
  std::vector<std::string> cells{};

  /// Empty past the last cell.
  [[nodiscard]] std::string_view at(std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view{};
  }
  /// How many cells are not empty.
  [[nodiscard]] std::size_t filled() const;
};

/// A heading in lower case, with single spaces for whatever parts its words: "Drop_Rate (%)" is
/// "drop rate".
[[nodiscard]] std::string plain_words(std::string_view heading);

/// Whether a spreadsheet or a data frame wrote this in place of a value: NaN, #DIV/0! and the like.
[[nodiscard]] bool is_failed_value(std::string_view cell);

/// A CSV file's titles, its header, and then its data a row at a time, in constant memory.
/// Empty cells at the end of a row are left out. Mistakes throw std::invalid_argument.
class table_reader {
 public:
  static constexpr std::size_t max_top_rows = 100;
  static constexpr std::size_t preview_rows = 16;

  /// The data starts at the first row for which `holds_data` is true, or that has a failed value.
  /// `name` stands for the input in messages. The stream must outlive the reader.
  table_reader(std::istream& input, std::string name,
               const std::function<bool(row_cells)>& holds_data);

  /// The titles and the header.
  [[nodiscard]] std::span<const table_row> top_rows() const { return top_rows_; }
  /// The last of those. It has no cells if there is none.
  [[nodiscard]] const table_row& header() const;
  /// The first rows of data, to judge the columns by. `next` gives them too.
  [[nodiscard]] std::span<const table_row> preview() const { return preview_; }
  /// The most cells in the header or a row of the preview.
  [[nodiscard]] std::size_t width() const;

  /// The column, from 0, that a user means by a whole heading or else by a number from 1.
  /// `option` is how messages call the choice.
  [[nodiscard]] std::size_t find_column(std::string_view choice, std::string_view option) const;
  /// For messages: "'chance' (column 2)", or "columns 1 and 3" if there is no header.
  [[nodiscard]] std::string describe(std::span<const std::size_t> columns) const;

  /// Moves to the next row of data. False at the end.
  bool next();
  /// Valid until `next`.
  [[nodiscard]] row_cells cells() const { return cells_; }
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < cells_.size() ? cells_[column] : std::string_view{};
  }
  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] char separator() const { return rows_.separator(); }
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Throws "NAME, row LINE: CAUSE".
  [[noreturn]] void refuse(std::uint64_t line, std::string_view cause) const;
  [[noreturn]] void refuse(std::string_view cause) const { refuse(line_, cause); }

 private:
  bool read_row();

  std::string name_;
  csv_reader rows_;
  std::vector<table_row> top_rows_;
  std::vector<table_row> preview_;
  std::size_t previewed_ = 0;
  std::vector<std::string_view> previewed_cells_;
  row_cells cells_;
  std::uint64_t line_ = 0;
};

}  // namespace seedlot::text
