#include "reel_files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <fstream>
#include <sstream>
#include <system_error>

#include <fmt/core.h>

#include <seedlot/core/csv.hpp>
#include <seedlot/slots/game_file.hpp>

namespace seedlot::slots::detail {
namespace {

struct cell_kind {
  const char* name;
  std::function<bool(std::string_view)> is_data;  // False for every cell of a header.
  std::function<std::optional<std::uint64_t>(std::string_view)> value;
  std::function<std::string(std::string_view)> complaint;
};

void drop_margin(reel_columns& columns, const std::string& path) {
  const auto empty = [](const auto& column) { return column.empty(); };
  const auto first = std::find_if_not(columns.begin(), columns.end(), empty);
  if (const auto gap = std::find_if(first, columns.end(), empty); gap != columns.end()) {
    throw std::invalid_argument(fmt::format("{}: column {} is empty; reels stand side by side",
                                            path, gap - columns.begin() + 1));
  }
  columns.erase(columns.begin(), first);
}

reel_columns read_columns(const std::string& path, const cell_kind& kind) {
  std::istringstream text{read_game_part(path)};
  csv_reader reader{text, path};
  reel_columns columns;
  std::string first_complaint;
  for (std::size_t stop = 0; reader.next();) {
    const auto cells = reader.cells();
    if (stop == 0 && std::none_of(cells.begin(), cells.end(), kind.is_data)) {
      if (!first_complaint.empty()) continue;
      first_complaint = fmt::format("; in row {}, {}", reader.line(), kind.complaint(cells[0]));
      continue;
    }
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (cells[column].empty()) continue;
      const auto refuse = [&](const std::string& cause) {
        throw std::invalid_argument(
            fmt::format("{}, column {}: {}", reader.where(), column + 1, cause));
      };
      const std::optional<std::uint64_t> value = kind.value(cells[column]);
      if (!value) refuse(kind.complaint(cells[column]));
      if (stop == max_stops) refuse(fmt::format("a reel has at most {} stops", max_stops));
      columns.resize(std::max(columns.size(), column + 1));
      if (columns[column].size() != stop) {
        refuse("the cell above is empty; only the cells under a shorter reel may be");
      }
      columns[column].push_back(*value);
    }
    ++stop;
  }
  if (columns.empty()) {
    throw std::invalid_argument(
        fmt::format("{}: no row holds {}{}", path, kind.name, first_complaint));
  }
  drop_margin(columns, path);
  return columns;
}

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
  return read_columns(path, {"a declared symbol",
                             [&](std::string_view cell) { return names.find(cell).has_value(); },
                             [&](std::string_view cell) { return names.find(cell); },
                             [&](std::string_view cell) { return names.unknown(cell); }});
}

reel_columns read_weight_file(const std::string& path) {
  const auto complaint = [](std::string_view cell) {
    return fmt::format(
        "\"{}\" is not a weight; write a whole number, 0 or more, with no thousands separator",
        cell.substr(0, 80));
  };
  return read_columns(path, {"a weight", looks_like_number, whole_weight, complaint});
}

}  // namespace seedlot::slots::detail
