#include "reel_files.hpp"

#include <sstream>

#include <fmt/format.h>

#include <seedlot/slots/game_file.hpp>
#include <seedlot/text/cell_numbers.hpp>
#include <seedlot/text/input.hpp>
#include <seedlot/text/quoting.hpp>
#include <seedlot/text/split.hpp>

namespace seedlot::slots::detail {
namespace {

// A data frame writes the symbol 1 as 1.0 in a column that has empty cells.
std::optional<symbol_id> symbol_in(std::string_view cell, const symbol_names& names) {
  if (const auto id = names.find(cell)) return id;
  if (const auto id = names.find(text::trimmed(cell))) return id;
  const std::size_t mark = cell.find_last_not_of('0');
  const bool ends_in_decimal_zeros = mark != cell.npos && (cell[mark] == '.' || cell[mark] == ',');
  if (!ends_in_decimal_zeros || !text::is_number(cell)) return std::nullopt;
  return names.find(cell.substr(0, mark));
}

std::uint64_t weight_in(std::string_view cell, const text::number_reader& numbers) {
  const auto weight = numbers.read(cell);
  if (weight && weight->is_integer() && weight->value >= 0) return *weight->whole;
  throw std::invalid_argument(text::excerpt(cell) +
                              " is not a weight; write a whole number, 0 or more, in full");
}

// Turns each cell into `value_of(text)`, which throws if it has none.
reel_columns values_of(const reel_sheet& sheet, const std::vector<reel_sheet::strip>& strips,
                       const auto& value_of) {
  reel_columns reels;
  for (const reel_sheet::strip& cells : strips) {
    std::vector<std::uint64_t>& values = reels.emplace_back();
    for (const sheet_cell& cell : cells) {
      try {
        values.push_back(value_of(cell.text));
      } catch (const std::invalid_argument& mistake) {
        sheet.refuse(cell, mistake.what());
      }
    }
  }
  return reels;
}

}  // namespace

std::string read_game_part(const std::string& path) {
  // A game names files, never standard input.
  std::string text = text::input{path == "-" ? "./-" : path}.read_all(max_file_bytes);
  if (text.size() > max_file_bytes) {
    throw std::invalid_argument(
        fmt::format("{}: a game's file may hold at most {} MiB", path, max_file_bytes >> 20));
  }
  return text;
}

reel_columns read_reel_file(const std::string& path, const symbol_names& names,
                            sheet_shape& shape) {
  std::istringstream file{read_game_part(path)};
  reel_sheet sheet{file, path,
                   [&](std::string_view cell) { return symbol_in(cell, names).has_value(); }};
  if (const text::table_reader& table = sheet.table(); table.preview().empty()) {
    const text::table_row& last = table.header();
    throw std::invalid_argument(
        path + ": no row holds a declared symbol" +
        (last.cells.empty()
             ? ""
             : fmt::format("; in row {}, {}", last.line, names.unknown(last.cells.front()))));
  }
  return values_of(sheet, sheet.find_reels(shape), [&](std::string_view cell) {
    if (const auto id = symbol_in(cell, names)) return *id;
    throw std::invalid_argument(names.unknown(cell));
  });
}

reel_columns read_weight_file(const std::string& path, sheet_shape shape) {
  std::istringstream file{read_game_part(path)};
  reel_sheet sheet{file, path, [](std::string_view cell) {
                     return text::is_number(cell) && !cell.starts_with('-');
                   }};
  if (sheet.table().preview().empty())
    throw std::invalid_argument(path + ": no row holds a weight");
  const std::vector<reel_sheet::strip> strips = sheet.find_reels(shape);
  text::number_reader numbers;
  for (const reel_sheet::strip& cells : strips) {
    for (const sheet_cell& cell : cells) numbers.learn(cell.text);
  }
  return values_of(sheet, strips, [&](std::string_view cell) { return weight_in(cell, numbers); });
}

}  // namespace seedlot::slots::detail
