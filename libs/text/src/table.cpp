#include <seedlot/text/table.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include <seedlot/core/detail/ascii.hpp>
#include <seedlot/text/numbers.hpp>
#include <seedlot/text/quoting.hpp>

namespace seedlot::text {

std::size_t table_row::filled() const {
  return cells.size() - static_cast<std::size_t>(std::count(cells.begin(), cells.end(), ""));
}

std::string plain_words(std::string_view heading) {
  std::string words = seedlot::detail::ascii_lower(heading);
  for (std::size_t at = 0; (at = words.find("\u00a0", at)) != words.npos;)
    words.replace(at, 2, " ");
  const auto parts_words = [](unsigned char c) {
    return c < 0x80 && (c < 'a' || c > 'z') && (c < '0' || c > '9');
  };
  std::replace_if(words.begin(), words.end(), parts_words, ' ');
  const auto both_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  words.erase(std::unique(words.begin(), words.end(), both_spaces), words.end());
  if (words.ends_with(' ')) words.pop_back();
  return words.erase(0, words.starts_with(' ') ? 1 : 0);
}

bool is_failed_value(std::string_view cell) {
  constexpr std::array<std::string_view, 11> markers{
      "nan", "-nan", "inf", "-inf", "na", "n/a", "#n/a", "<na>", "null", "none", "undefined"};
  const bool formula_error = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
  return formula_error ||
         std::count(markers.begin(), markers.end(), seedlot::detail::ascii_lower(cell)) != 0;
}

table_reader::table_reader(std::istream& input, std::string name,
                           const std::function<bool(row_cells)>& holds_data)
    : name_(std::move(name)), rows_(input, name_) {
  while (preview_.size() < preview_rows && read_row()) {
    const bool is_data = !preview_.empty() || top_rows_.size() == max_top_rows ||
                         holds_data(cells_) ||
                         std::any_of(cells_.begin(), cells_.end(), is_failed_value);
    (is_data ? preview_ : top_rows_).push_back({line_, {cells_.begin(), cells_.end()}});
  }
}

const table_row& table_reader::header() const {
  static const table_row none;
  return top_rows_.empty() ? none : top_rows_.back();
}

std::size_t table_reader::width() const {
  std::size_t most = header().cells.size();
  for (const table_row& row : preview_) most = std::max(most, row.cells.size());
  return most;
}

std::size_t table_reader::find_column(std::string_view choice, std::string_view option) const {
  std::vector<std::size_t> all(width());
  std::iota(all.begin(), all.end(), 0);
  std::vector<std::size_t> same;
  std::vector<std::size_t> alike;
  const std::string words = plain_words(choice);
  for (const std::size_t column : all) {
    if (header().at(column) == choice) same.push_back(column);
    if (!words.empty() && plain_words(header().at(column)) == words) alike.push_back(column);
  }
  const std::vector<std::size_t>& headed = same.empty() ? alike : same;
  if (headed.size() == 1) return headed.front();
  const std::uint64_t number = read_unsigned(choice).value_or(0);
  if (number >= 1 && number <= all.size()) return static_cast<std::size_t>(number - 1);
  throw std::invalid_argument(fmt::format(
      "{} {} fits {} of {}, which has {}; give a heading, or a number from 1", option,
      excerpt(choice), headed.empty() ? "no column" : "several columns", name_, describe(all)));
}

std::string table_reader::describe(std::span<const std::size_t> columns) const {
  constexpr std::size_t most_shown = 12;
  const bool headed = !header().cells.empty();
  std::string list = headed ? "" : columns.size() == 1 ? "column " : "columns ";
  for (std::size_t i = 0; i < std::min(columns.size(), most_shown); ++i) {
    if (i != 0) list += i + 1 == columns.size() ? " and " : ", ";
    list += headed ? fmt::format("{} (column {})", excerpt(header().at(columns[i])), columns[i] + 1)
                   : std::to_string(columns[i] + 1);
  }
  return columns.size() > most_shown ? list + " and more" : list;
}

bool table_reader::read_row() {
  if (!rows_.next()) return false;
  line_ = rows_.line();
  for (cells_ = rows_.cells(); cells_.back().empty();) cells_ = cells_.first(cells_.size() - 1);
  return true;
}

bool table_reader::next() {
  if (previewed_ == preview_.size()) return read_row();
  const table_row& row = preview_[previewed_++];
  previewed_cells_.assign(row.cells.begin(), row.cells.end());
  cells_ = previewed_cells_;
  line_ = row.line;
  return true;
}

void table_reader::refuse(std::uint64_t line, std::string_view cause) const {
  throw std::invalid_argument(fmt::format("{}, row {}: {}", name_, line, cause));
}

}  // namespace seedlot::text
