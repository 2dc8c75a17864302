#include "reel_files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <fstream>
#include <sstream>
#include <system_error>

#include <fmt/format.h>

#include <seedlot/slots/game_file.hpp>
#include <seedlot/text/csv.hpp>

namespace seedlot::slots::detail {
namespace {

struct cell_kind {
  const char* name;
  bool only_in_reels;  // Whether data in any other column is a sign of a misheaded reel.
  std::function<bool(std::string_view)> is_data;  // False for every cell of a header.
  std::function<std::optional<std::uint64_t>(std::string_view)> value;
  std::function<std::string(std::string_view)> complaint;
};

// The number in a heading such as "Reel 3", "reel_3" or "R3".
std::optional<std::size_t> reel_number(std::string_view heading) {
  const std::string lower = ascii_lower(heading);
  if (!lower.starts_with('r')) return std::nullopt;
  const std::size_t start = lower.find_first_not_of(" _#-", lower.starts_with("reel") ? 4 : 1);
  const char* const end = lower.data() + lower.size();
  std::size_t number = 0;
  const auto read = std::from_chars(lower.data() + std::min(start, lower.size()), end, number);
  return read.ec == std::errc{} && read.ptr == end ? std::optional{number} : std::nullopt;
}

class column_reader {
 public:
  column_reader(const std::string& path, const cell_kind& kind)
      : path_(path), kind_(kind), text_(read_game_part(path)), rows_(text_, path) {}

  reel_columns read() {
    std::string first_complaint;
    while (rows_.next()) {
      const auto cells = rows_.cells();
      if (stop_ != 0 || std::any_of(cells.begin(), cells.end(), kind_.is_data)) {
        for (std::size_t column = 0; column < cells.size(); ++column) read_cell(column);
        ++stop_;
        continue;
      }
      read_headings();
      if (!first_complaint.empty()) continue;
      first_complaint = fmt::format("; in row {}, {}", rows_.line(), kind_.complaint(cells[0]));
    }
    if (columns_.empty()) {
      throw std::invalid_argument(
          fmt::format("{}: no row holds {}{}", path_, kind_.name, first_complaint));
    }
    return numbered_.empty() ? side_by_side() : by_number();
  }

 private:
  [[noreturn]] void refuse(std::size_t column, const std::string& cause) const {
    throw std::invalid_argument(fmt::format("{}, column {}: {}", rows_.where(), column + 1, cause));
  }

  // A header that numbers two or more reels says which columns they are.
  void read_headings() {
    std::map<std::size_t, std::size_t> numbered;
    std::vector<bool> aside;
    for (const std::string_view heading : rows_.cells()) {
      const std::optional<std::size_t> number = reel_number(heading);
      if (number && !numbered.emplace(*number, aside.size()).second) {
        refuse(
            aside.size(),
            fmt::format("reel {} heads two columns; give each set of reels its own file", *number));
      }
      aside.push_back(!number);
    }
    if (numbered.size() < 2) return;
    const std::size_t lowest = numbered.begin()->first;
    if (lowest > 1 || numbered.rbegin()->first - lowest != numbered.size() - 1) {
      throw std::invalid_argument(
          rows_.where() + ": a reel is missing; the header must number them 1, 2, 3 and so on");
    }
    numbered_ = std::move(numbered);
    aside_ = std::move(aside);
  }

  // Symbols such as 9 and 10 also turn up in a column that counts the stops, from 0 or from 1.
  [[nodiscard]] bool is_stop_number(std::string_view cell) const {
    return cell == std::to_string(stop_) || cell == std::to_string(stop_ + 1);
  }

  void read_cell(std::size_t column) {
    const std::string_view cell = rows_.cells()[column];
    if (cell.empty()) return;
    if (!numbered_.empty() && (column >= aside_.size() || aside_[column])) {
      if (!kind_.only_in_reels || !kind_.is_data(cell) || is_stop_number(cell)) return;
      refuse(column, fmt::format("this column holds the symbol \"{}\" but is not headed as a reel; "
                                 "number it as the others are, or remove it",
                                 cell));
    }
    const std::optional<std::uint64_t> value = kind_.value(cell);
    if (!value) refuse(column, kind_.complaint(cell));
    if (stop_ == max_stops) refuse(column, fmt::format("a reel has at most {} stops", max_stops));
    columns_.resize(std::max(columns_.size(), column + 1));
    if (stop_ == 0 && ++reels_ > max_reels) {
      refuse(column,
             fmt::format("a game has at most {} reels; a reel is a column, not a row", max_reels));
    }
    if (columns_[column].size() != stop_) {
      refuse(column, "the cell above is empty; only the cells under a shorter reel may be");
    }
    columns_[column].push_back(*value);
  }

  std::vector<std::uint64_t> take(std::size_t column) {
    if (column < columns_.size() && !columns_[column].empty()) return std::move(columns_[column]);
    throw std::invalid_argument(fmt::format(
        "{}: column {} is empty, and a reel needs at least one stop", path_, column + 1));
  }

  reel_columns side_by_side() {
    reel_columns reels;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      if (!reels.empty() || !columns_[column].empty()) reels.push_back(take(column));
    }
    return reels;
  }

  reel_columns by_number() {
    reel_columns reels;
    for (const auto& entry : numbered_) reels.push_back(take(entry.second));
    return reels;
  }

  const std::string& path_;
  const cell_kind& kind_;
  std::istringstream text_;
  text::csv_reader rows_;
  std::map<std::size_t, std::size_t> numbered_;  // Each reel's column.
  std::vector<bool> aside_;                      // By column: notes, stop numbers and the like.
  reel_columns columns_;
  std::size_t reels_ = 0;
  std::size_t stop_ = 0;
};

bool looks_like_number(std::string_view cell) {
  return !cell.empty() && cell.find_first_not_of("0123456789.,+-eE% ") == std::string_view::npos &&
         cell.find_first_of("0123456789") != std::string_view::npos;
}

// A spreadsheet's "5.0" or "5,00" is 5. "5.000" and "5,000" may be five or five thousand.
std::optional<std::uint64_t> whole_weight(std::string_view cell) {
  std::uint64_t weight = 0;
  const auto read = std::from_chars(cell.data(), cell.data() + cell.size(), weight);
  const std::string_view rest = cell.substr(static_cast<std::size_t>(read.ptr - cell.data()));
  const bool whole = rest.empty() || rest == ".0" || rest == ",0" || rest == ".00" || rest == ",00";
  return read.ec == std::errc{} && whole ? std::optional{weight} : std::nullopt;
}

}  // namespace

std::string read_game_part(const std::string& path) {
  std::ifstream file{path, std::ios::binary};
  std::string text;
  std::array<char, 1 << 14> block{};
  while (file && text.size() <= max_file_bytes) {
    file.read(block.data(), block.size());
    text.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (text.size() > max_file_bytes) {
    throw std::invalid_argument(
        fmt::format("{}: a game's file may hold at most {} MiB", path, max_file_bytes >> 20));
  }
  if (!file.eof()) throw std::system_error(errno, std::generic_category(), "cannot read " + path);
  return text;
}

reel_columns read_reel_file(const std::string& path, const symbol_names& names) {
  const cell_kind symbols{"a declared symbol", true,
                          [&](std::string_view cell) { return names.find(cell).has_value(); },
                          [&](std::string_view cell) { return names.find(cell); },
                          [&](std::string_view cell) { return names.unknown(cell); }};
  return column_reader{path, symbols}.read();
}

reel_columns read_weight_file(const std::string& path) {
  const auto complaint = [](std::string_view cell) {
    return fmt::format(
        "\"{}\" is not a weight; write a whole number, 0 or more, with no thousands separator",
        cell.substr(0, 80));
  };
  const cell_kind weights{"a weight", false, looks_like_number, whole_weight, complaint};
  return column_reader{path, weights}.read();
}

}  // namespace seedlot::slots::detail
