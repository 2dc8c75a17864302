// Where the reels lie in a CSV file, whatever their cells hold.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/text/table.hpp>

namespace seedlot::slots::detail {

/// What the rest of the game says about a file.
struct sheet_shape {
  std::size_t reels = 0;    ///< 0 if it does not say.
  std::size_t longest = 0;  ///< For weights, the stops on the longest reel; 0 for symbols.
  bool by_rows = false;     ///< How the game's last file was laid out.
};

struct sheet_cell {
  std::string_view text;
  std::uint64_t line = 0;
  std::size_t column = 0;
};

/// Mistakes throw std::invalid_argument, with the file, row and column.
class reel_sheet {
 public:
  using strip = std::vector<sheet_cell>;
  using cell_test = std::function<bool(std::string_view)>;

  /// `is_stop` is true of what a reel may hold, and false of every heading.
  reel_sheet(std::istream& input, const std::string& path, cell_test is_stop);

  [[nodiscard]] const text::table_reader& table() const { return table_; }

  /// The cells of each reel, without padding. The table has at least one row of data. Call it once.
  [[nodiscard]] std::vector<strip> find_reels(sheet_shape& shape);

  [[noreturn]] void refuse(const sheet_cell& cell, const std::string& cause) const;

 private:
  [[nodiscard]] std::vector<std::string> words_in(text::row_cells cells) const;
  [[nodiscard]] bool starts_data(text::row_cells cells);
  void read_rows();
  void take_counting_header(const sheet_shape& shape);
  [[nodiscard]] bool is_by_rows(const sheet_shape& shape) const;
  [[nodiscard]] std::vector<strip> rows_as_reels(bool labelled) const;
  [[nodiscard]] std::vector<strip> columns_as_reels(const std::vector<std::size_t>& columns) const;
  [[nodiscard]] std::vector<std::size_t> in_reel_order(const strip& labels) const;
  [[nodiscard]] std::vector<std::size_t> headed_columns() const;
  void check_other_columns(const std::vector<std::size_t>& headed) const;
  [[nodiscard]] strip without_padding(strip cells, const char* gap) const;

  cell_test is_stop_;
  bool under_header_ = false;
  text::table_reader table_;
  text::table_row header_;
  std::vector<text::table_row> rows_;
  std::size_t first_column_ = SIZE_MAX;
  std::size_t end_column_ = 0;
  bool has_spaced_cells_ = false;
};

}  // namespace seedlot::slots::detail
