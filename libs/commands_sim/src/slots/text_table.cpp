#include "text_table.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace seedlot::commands {

std::string facts_text(const fact_list& facts) {
  std::string lines;
  for (const auto& fact : facts) lines += fmt::format("{:<20}{}\n", fact.first, fact.second);
  return lines;
}

std::string table_text(const figure_table& table) {
  if (table.size() < 2) return {};
  std::vector<std::size_t> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::string lines = "\n";
  for (const auto& row : table) {
    lines += fmt::format("{:<{}}", row.front(), widths.front());
    for (std::size_t column = 1; column < row.size(); ++column) {
      lines += fmt::format("  {:>{}}", row[column], widths[column]);
    }
    lines += '\n';
  }
  return lines;
}

std::string grouped(std::string digits) {
  for (std::size_t place = digits.size(); place > 3;) digits.insert(place -= 3, 1, ',');
  return digits;
}

std::string grouped(std::uint64_t number) { return grouped(std::to_string(number)); }

}  // namespace seedlot::commands
