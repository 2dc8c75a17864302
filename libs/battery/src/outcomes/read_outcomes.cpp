#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include <seedlot/battery/outcomes.hpp>
#include <seedlot/text/numbers.hpp>
#include <seedlot/text/quoting.hpp>
#include <seedlot/text/table.hpp>

#include "outcomes/draw_parser.hpp"

namespace seedlot::battery {
namespace {

/// Whether the column goes up, or down, by one in every row of a full preview.
bool numbers_the_draws(const text::table_reader& table, std::size_t column) {
  const auto rows = table.preview();
  const auto steps_by = [&](std::uint64_t step) {
    const auto breaks_off = [&](const text::table_row& above, const text::table_row& below) {
      const auto number = text::read_unsigned(above.at(column));
      return !number || text::read_unsigned(below.at(column)) != *number + step;
    };
    return std::adjacent_find(rows.begin(), rows.end(), breaks_off) == rows.end();
  };
  return rows.size() == text::table_reader::preview_rows && (steps_by(1) || steps_by(~0ULL));
}

/// The columns that hold dates, notes or the draws' own numbers, if others are left.
std::vector<std::size_t> columns_beside_draws(const text::table_reader& table,
                                              const detail::draw_parser& parser) {
  std::vector<std::size_t> beside;
  bool has_draws = false;
  for (std::size_t column = 0; column < table.width(); ++column) {
    bool filled = false;
    bool drawn = false;
    for (const text::table_row& row : table.preview()) {
      filled |= !row.at(column).empty();
      drawn |= parser.resembles_outcomes(row.at(column));
    }
    drawn = drawn && !numbers_the_draws(table, column);
    if (filled && !drawn) beside.push_back(column);
    has_draws |= drawn;
  }
  return has_draws ? beside : std::vector<std::size_t>{};
}

/// In one column, a mistyped first draw under a heading looks just like a heading under a title.
/// Titles are seldom a single word.
void check_single_heading(const text::table_reader& table) {
  const auto top = table.top_rows();
  if (table.width() != 1 || top.size() < 2) return;
  const text::table_row& above = top[top.size() - 2];
  if (above.line + 1 != table.header().line || above.cells.size() != 1 ||
      above.at(0).find(' ') != std::string_view::npos) {
    return;
  }
  table.refuse(
      table.header().line,
      text::excerpt(table.header().at(0)) +
          " may be a heading or a mistyped draw; if it is the heading, give it to --columns");
}

class outcome_reader {
 public:
  outcome_reader(std::istream& input, const std::string& name, outcome_rules rules,
                 std::span<const std::string> names)
      : rules_(std::move(rules)),
        parser_(names, rules_),
        table_(input, name, [this](text::row_cells cells) {
          return std::any_of(cells.begin(), cells.end(),
                             [&](auto cell) { return parser_.resembles_outcomes(cell); });
        }) {}

  outcome_table read(std::span<const std::string> columns) {
    if (table_.preview().empty()) {
      throw std::invalid_argument(
          fmt::format("{} holds no draws: no cell is {}", table_.name(), parser_.expected()));
    }
    for (const std::string& choice : columns) {
      chosen_.push_back(table_.find_column(choice, "--columns"));
    }
    if (chosen_.empty()) {
      check_single_heading(table_);
      beside_ = columns_beside_draws(table_, parser_);
    }
    while (table_.next()) {
      try {
        add_row();
      } catch (const std::invalid_argument& fault) {
        const bool may_choose = chosen_.empty() && table_.header().filled() > 1;
        table_.refuse(fmt::format("{}{}", fault.what(),
                                  may_choose ? "; if only some columns hold the draw, name them "
                                               "with --columns"
                                             : ""));
      }
    }
    return {std::move(*sample_), table_.preview().front().line,
            beside_.empty() ? "" : table_.describe(beside_)};
  }

 private:
  void add_row() {
    draw_.clear();
    for (const std::size_t column : chosen_) parser_.append(table_.cell(column), draw_);
    auto skipped = beside_.begin();
    for (std::size_t column = 0; chosen_.empty() && column < table_.cells().size(); ++column) {
      if (skipped != beside_.end() && *skipped == column) {
        ++skipped;
      } else {
        parser_.append(table_.cells()[column], draw_);
      }
    }
    if (!sample_) {
      if (rules_.selections == 0) rules_.selections = draw_.size();
      sample_.emplace(rules_);
    }
    sample_->add(draw_);
  }

  outcome_rules rules_;
  detail::draw_parser parser_;
  text::table_reader table_;
  std::vector<std::size_t> chosen_;
  std::vector<std::size_t> beside_;
  std::vector<std::int64_t> draw_;
  std::optional<outcome_sample> sample_;
};

}  // namespace

outcome_table read_outcomes(std::istream& input, const std::string& name, outcome_rules rules,
                            std::span<const std::string> names,
                            std::span<const std::string> columns) {
  return outcome_reader{input, name, std::move(rules), names}.read(columns);
}

}  // namespace seedlot::battery
