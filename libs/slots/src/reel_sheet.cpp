#include "reel_sheet.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <stdexcept>

#include <fmt/format.h>

#include <seedlot/slots/rules.hpp>
#include <seedlot/text/cell_numbers.hpp>
#include <seedlot/text/numbers.hpp>
#include <seedlot/text/quoting.hpp>
#include <seedlot/text/split.hpp>

namespace seedlot::slots::detail {
namespace {

/// Room for as many other columns as reels.
constexpr std::size_t most_sheet_cells = 2 * max_reels * (max_stops + 1);

/// The number in a label such as "Reel 3", "reel_3:" or "R3".
std::optional<std::uint64_t> reel_number(std::string_view label) {
  const std::string words = text::plain_words(label);
  if (!words.starts_with('r')) return std::nullopt;
  const std::size_t start = words.find_first_not_of(' ', words.starts_with("reel") ? 4 : 1);
  return text::read_unsigned(words.substr(std::min(start, words.size())));
}

bool numbers_reels(const auto& cells) {
  return std::count_if(cells.begin(), cells.end(), reel_number) >= 2;
}

/// What programs and people put under a short reel.
bool is_padding(std::string_view cell) {
  return cell == "-1" || cell == "-1.0" || cell == "-" || cell == "NA" || cell == "NaN";
}

/// Whether the cells are 0, 1, 2 and so on, or 1, 2, 3.
bool counts_up(std::span<const std::string> cells) {
  std::size_t next = !cells.empty() && cells.front() == "0" ? 0 : 1;
  return cells.size() >= 2 && std::all_of(cells.begin(), cells.end(), [&](const std::string& cell) {
           return cell == std::to_string(next++);
         });
}

}  // namespace

reel_sheet::reel_sheet(std::istream& input, const std::string& path, cell_test is_stop)
    : is_stop_(std::move(is_stop)),
      table_(input, path, [this](text::row_cells cells) { return starts_data(cells); }) {}

void reel_sheet::refuse(const sheet_cell& cell, const std::string& cause) const {
  throw std::invalid_argument(
      fmt::format("{}, row {}, column {}: {}", table_.name(), cell.line, cell.column + 1, cause));
}

// The cells of a row whose last cell may be a list of stops, as in "Reel 1: owl fox elk".
std::vector<std::string> reel_sheet::words_in(text::row_cells cells) const {
  std::vector<std::string> words{cells.begin(), cells.end()};
  std::string_view list = cells.back();
  if (cells.size() > 2 || is_stop_(list)) return words;
  const std::size_t colon = list.find(':');
  const std::string_view label = colon == list.npos ? "" : list.substr(0, colon);
  if (reel_number(label)) list.remove_prefix(colon + 1);
  const std::vector<std::string_view> pieces = text::split(list, " ");
  const auto stops =
      static_cast<std::size_t>(std::count_if(pieces.begin(), pieces.end(), is_stop_));
  const bool stands_alone = cells.size() == 1 || reel_number(cells.front());
  if (!stands_alone || 2 * stops <= pieces.size()) return words;
  words.pop_back();
  if (reel_number(label)) words.emplace_back(label);
  words.insert(words.end(), pieces.begin(), pieces.end());
  return words;
}

// Whatever is under a header that numbers the reels is data, however it is spelt.
bool reel_sheet::starts_data(text::row_cells cells) {
  const std::vector<std::string> words = words_in(cells);
  return std::exchange(under_header_, numbers_reels(cells)) ||
         std::any_of(words.begin(), words.end(), is_stop_);
}

void reel_sheet::read_rows() {
  for (std::size_t cells = 0; table_.next();) {
    rows_.push_back({table_.line(), words_in(table_.cells())});
    has_spaced_cells_ |= rows_.back().cells.size() > table_.cells().size();
    cells += rows_.back().cells.size();
    if (cells > most_sheet_cells || rows_.size() > max_stops + 1) {
      table_.refuse(fmt::format("a game has at most {} reels of {} stops", max_reels, max_stops));
    }
  }
  header_ = table_.header();
  const auto top = table_.top_rows();
  if (top.size() >= 2 && !numbers_reels(header_.cells) && header_.filled() >= 2 &&
      header_.filled() == top[top.size() - 2].filled()) {
    table_.refuse(header_.line,
                  "this may be a second header, or stops that are all mistyped; remove or mend it");
  }
}

// A first row of 1, 2, 3 numbers the columns, unless each of those could be a stop.
void reel_sheet::take_counting_header(const sheet_shape& shape) {
  const text::table_row& first = rows_.front();
  const auto numbers = std::find_if(first.cells.begin(), first.cells.end(), text::is_number);
  if (header_.filled() >= 2 || reel_number(first.at(0)) || rows_.size() == 1 ||
      !counts_up({numbers, first.cells.end()})) {
    return;
  }
  const auto is_stop_or_empty = [&](const std::string& cell) {
    return cell.empty() || is_stop_(cell);
  };
  if (std::all_of(first.cells.begin(), first.cells.end(), is_stop_or_empty)) {
    if (shape.longest == 0) {
      table_.refuse(first.line,
                    "these numbers may be a header or the first stops. If they are a header, write "
                    "them as Reel 1, Reel 2 and so on; if they are stops, add such a header above");
    }
    if (rows_.size() != (shape.by_rows ? shape.reels : shape.longest) + 1) return;
  } else if (std::any_of(first.cells.begin(), numbers, is_stop_)) {
    return;
  }
  header_ = first;
  rows_.erase(rows_.begin());
  for (std::string& heading : header_.cells) {
    if (!shape.by_rows && text::is_number(heading)) heading.insert(0, "Reel ");
  }
}

std::vector<reel_sheet::strip> reel_sheet::find_reels(sheet_shape& shape) {
  read_rows();
  take_counting_header(shape);
  for (const text::table_row& row : rows_) {
    std::size_t first = 0;
    while (row.cells[first].empty()) ++first;
    first_column_ = std::min(first_column_, first);
    end_column_ = std::max(end_column_, row.cells.size());
  }
  const bool headed = numbers_reels(header_.cells);
  const auto has_label = [&](const text::table_row& row) {
    return reel_number(row.at(first_column_)) && !is_stop_(row.at(first_column_));
  };
  const auto labels = std::count_if(rows_.begin(), rows_.end(), has_label);
  const bool labelled = !headed && 2 * labels > std::ssize(rows_);
  shape.by_rows = labelled || (!headed && is_by_rows(shape));
  if (shape.by_rows) return rows_as_reels(labelled);

  std::vector<std::size_t> columns(end_column_ - first_column_);
  std::iota(columns.begin(), columns.end(), first_column_);
  if (headed) columns = headed_columns();
  // Any number could be a weight, so only symbols give a misheaded reel away.
  if (headed && shape.longest == 0) check_other_columns(columns);
  return columns_as_reels(columns);
}

bool reel_sheet::is_by_rows(const sheet_shape& shape) const {
  const std::size_t columns = end_column_ - first_column_;
  if (columns > max_reels) return true;
  if (rows_.size() == shape.reels) return columns != shape.reels || shape.by_rows;
  if (has_spaced_cells_ && shape.reels == 0 && rows_.size() <= max_reels) {
    throw std::invalid_argument(fmt::format(
        "{} may hold {} reels, a row each, or {}, a column each; start the rows with \"Reel 1:\" "
        "and so on, or part the columns with commas",
        table_.name(), rows_.size(), columns));
  }
  return false;
}

// The places of the labels that number a reel, in the order of their numbers.
std::vector<std::size_t> reel_sheet::in_reel_order(const strip& labels) const {
  std::map<std::uint64_t, std::size_t> numbered;
  for (std::size_t place = 0; place < labels.size(); ++place) {
    const auto number = reel_number(labels[place].text);
    if (!number || numbered.emplace(*number, place).second) continue;
    refuse(labels[place], fmt::format("reel {} heads two columns or rows; give each set of reels "
                                      "its own file",
                                      *number));
  }
  const std::uint64_t lowest = numbered.begin()->first;
  if (lowest > 1 || numbered.rbegin()->first - lowest != numbered.size() - 1) {
    table_.refuse(labels.front().line, "a reel is missing; number them 1, 2, 3 and so on");
  }
  std::vector<std::size_t> places;
  for (const auto& entry : numbered) places.push_back(entry.second);
  return places;
}

std::vector<std::size_t> reel_sheet::headed_columns() const {
  strip labels;
  for (const std::string& heading : header_.cells) {
    labels.push_back({heading, header_.line, labels.size()});
  }
  return in_reel_order(labels);
}

void reel_sheet::check_other_columns(const std::vector<std::size_t>& headed) const {
  std::vector<bool> is_reel(std::max(end_column_, header_.cells.size()));
  for (const std::size_t column : headed) is_reel[column] = true;
  for (std::size_t stop = 0; stop < rows_.size(); ++stop) {
    for (std::size_t column = 0; column < rows_[stop].cells.size(); ++column) {
      const std::string& cell = rows_[stop].cells[column];
      if (is_reel[column] || !is_stop_(cell)) continue;
      // Symbols such as 9 and 10 also turn up in a column that counts the stops, from 0 or from 1.
      const std::string digits = cell.substr(0, cell.find(".0"));
      if (digits == std::to_string(stop) || digits == std::to_string(stop + 1)) continue;
      refuse({cell, rows_[stop].line, column},
             fmt::format("this column holds the symbol {} but is not headed as a reel; number it "
                         "as the others are, or remove it",
                         text::excerpt(cell)));
    }
  }
}

std::vector<reel_sheet::strip> reel_sheet::columns_as_reels(
    const std::vector<std::size_t>& columns) const {
  if (columns.size() > max_reels) {
    table_.refuse(header_.line, fmt::format("a game has at most {} reels", max_reels));
  }
  std::vector<strip> reels;
  for (const std::size_t column : columns) {
    strip cells;
    for (const text::table_row& row : rows_) cells.push_back({row.at(column), row.line, column});
    reels.push_back(without_padding(std::move(cells),
                                    "the cell above is empty; only the cells under a shorter reel "
                                    "may be. If each row is a reel, start it with Reel 1, Reel 2 "
                                    "and so on"));
    if (!reels.back().empty()) continue;
    throw std::invalid_argument(fmt::format(
        "{}: column {} is empty, and a reel needs at least one stop", table_.name(), column + 1));
  }
  return reels;
}

std::vector<reel_sheet::strip> reel_sheet::rows_as_reels(bool labelled) const {
  if (rows_.size() > max_reels) {
    throw std::invalid_argument(
        fmt::format("{} has {} rows and {} columns, and a game has at most {} reels", table_.name(),
                    rows_.size(), end_column_ - first_column_, max_reels));
  }
  std::vector<std::size_t> order(rows_.size());
  std::iota(order.begin(), order.end(), 0);
  if (labelled) {
    strip labels;
    for (const auto& row : rows_)
      labels.push_back({row.at(first_column_), row.line, first_column_});
    for (const sheet_cell& label : labels) {
      if (!reel_number(label.text)) refuse(label, "this row has no label such as Reel 1");
    }
    order = in_reel_order(labels);
  }
  std::vector<strip> reels;
  for (const std::size_t index : order) {
    const text::table_row& row = rows_[index];
    strip cells;
    for (std::size_t at = first_column_ + (labelled ? 1 : 0); at < row.cells.size(); ++at) {
      cells.push_back({row.cells[at], row.line, at});
    }
    reels.push_back(
        without_padding(std::move(cells), "the cell before is empty; a reel has no gaps"));
    if (reels.back().empty()) table_.refuse(row.line, "a reel needs at least one stop");
  }
  return reels;
}

reel_sheet::strip reel_sheet::without_padding(strip cells, const char* gap) const {
  const auto is_empty = [](const sheet_cell& cell) { return cell.text.empty(); };
  const auto pads = [&](std::string_view cell) {
    return cell.empty() || (is_padding(cell) && !is_stop_(cell));
  };
  while (!cells.empty() && pads(cells.back().text)) cells.pop_back();
  const auto hole = std::find_if(cells.begin(), cells.end(), is_empty);
  if (hole != cells.end()) refuse(*std::find_if_not(hole, cells.end(), is_empty), gap);
  return cells;
}

}  // namespace seedlot::slots::detail
