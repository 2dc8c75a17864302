#include <seedlot/text/weights.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include <fmt/format.h>

#include <seedlot/text/cell_numbers.hpp>
#include <seedlot/text/input.hpp>
#include <seedlot/text/quoting.hpp>
#include <seedlot/text/utf8.hpp>

#include "weights/columns.hpp"
#include "weights/totals.hpp"

namespace seedlot::text {
namespace {

/// A row of data has a number beside something else. So does any row under a plain header.
class first_weight_finder {
 public:
  bool operator()(row_cells cells) {
    if (under_header_) return true;
    if (std::count(cells.begin(), cells.end(), "") + 1 == std::ssize(cells)) return false;
    under_header_ = std::any_of(cells.begin(), cells.end(), heads_weights);
    return std::any_of(cells.begin(), cells.end(), is_number);
  }

 private:
  bool under_header_ = false;
};

class weights_reader {
 public:
  weights_reader(std::istream& input, const std::string& name, const weight_columns& chosen)
      : rows_(input, name, first_weight_finder{}), numbers_(rows_.separator()), chosen_(chosen) {}

  weights_table read() {
    check_shape();
    columns_ = find_columns(rows_, chosen_);
    while (rows_.next()) add_row();
    for (const waiting_weight& late : waiting_) set_weight(late.row, late.cell);
    if (!all_whole_) table_.whole_weights = {};
    check_whole_table();
    return std::move(table_);
  }

 private:
  /// One such as 1,250, which a later row may settle.
  struct waiting_weight {
    std::size_t row;
    std::string cell;
  };

  [[nodiscard]] bool is_chosen() const { return !chosen_.weight.empty() || !chosen_.name.empty(); }

  void check_shape() {
    const table_row& header = rows_.header();
    if (rows_.preview().empty()) {
      throw std::invalid_argument(rows_.name() + " has no rows of the form name,weight");
    }
    if (header.filled() == 1 && !are_usual_headings("", header.cells.back())) {
      rows_.refuse(
          header.line,
          "the weight is missing; if this is a title, put the header name,weight under it");
    }
    const table_row& first = rows_.preview().front();
    width_ = (header.cells.empty() ? first : header).cells.size();
    if (header.cells.empty() && first.filled() > 2 && !is_chosen()) {
      rows_.refuse(first.line,
                   fmt::format("there are {} cells, and a row is name{}weight; put a header above "
                               "them, or choose with --name-column and --weight-column",
                               first.filled(), rows_.separator()));
    }
  }

  void add_row() {
    const std::size_t row = table_.names.size();
    if (row == weights_table::max_rows) rows_.refuse("the limit is 10,000,000 rows");
    if (rows_.cells().size() > width_) {
      rows_.refuse(fmt::format("there are {} cells, but the table has {} columns",
                               rows_.cells().size(), width_));
    }
    const std::string_view name = rows_.cell(columns_.name);
    const std::string_view weight = rows_.cell(columns_.weight);
    if (name.empty()) rows_.refuse("the name is missing");
    if (!is_plain(name, "\t")) {
      rows_.refuse("a name must be on one line, with no control characters: " + excerpt(name));
    }
    if (weight.empty()) rows_.refuse(fmt::format("the weight of {} is missing", excerpt(name)));
    table_.names.emplace_back(name);
    table_.weights.emplace_back();
    lines_.push_back(rows_.line());
    if (numbers_.learn(weight)) {
      set_weight(row, weight);
    } else {
      waiting_.push_back({row, std::string{weight}});
    }
  }

  void set_weight(std::size_t row, std::string_view cell) {
    std::optional<cell_number> weight;
    try {
      weight = numbers_.read(cell);
    } catch (const std::invalid_argument& doubt) {
      rows_.refuse(lines_[row], doubt.what());
    }
    if (!weight || weight->value < 0) {
      rows_.refuse(lines_[row], "the weight must be a number from 0 up, not " + excerpt(cell));
    }
    table_.weights[row] = weight->value;
    has_fractions_ |= weight->written == cell_number::form::fraction;
    // Zero is the same in either form.
    const bool percent = weight->written == cell_number::form::percentage;
    if (weight->value != 0 && std::exchange(in_percent_, percent).value_or(percent) != percent) {
      rows_.refuse(lines_[row], "either every weight is a percentage or none is");
    }
    all_whole_ = all_whole_ && weight->whole && *weight->whole <= ~whole_total_;
    if (!all_whole_) return;
    whole_total_ += *weight->whole;
    table_.whole_weights.resize(table_.weights.size());
    table_.whole_weights[row] = *weight->whole;
  }

  void check_whole_table() {
    const double sum = std::accumulate(table_.weights.begin(), table_.weights.end(), 0.0);
    const double certain = in_percent_.value_or(false) ? 100 : has_fractions_ ? 1 : 0;
    const bool complete = certain != 0 && std::abs(sum / certain - 1) < 0.005;
    if (!complete) check_header();
    if (const auto total = find_total_row(table_, certain)) {
      rows_.refuse(lines_[*total],
                   fmt::format("this row is the total of others; remove it, or rename it if {} is "
                               "to be drawn",
                               excerpt(table_.names[*total])));
    }
    if (sum == 0) {
      throw std::invalid_argument(rows_.name() +
                                  ": the weights are all zero; at least one must be above 0");
    }
    if (certain != 0 && !complete) {
      table_.warning = fmt::format("the chances in {} add up to {:.4g}%, and are scaled to 100%",
                                   rows_.name(), 100 * sum / certain);
    }
  }

  /// Two cells of unusual words may be a header, or a first row whose weight is mistyped.
  void check_header() const {
    const table_row& header = rows_.header();
    if (header.filled() != 2 || is_chosen() ||
        are_usual_headings(header.at(columns_.name), header.at(columns_.weight))) {
      return;
    }
    throw std::invalid_argument(fmt::format(
        "{}, row {} ({}, {}): the weight is not a number; if this is a header, call that column "
        "'weight' or choose it with --weight-column",
        rows_.name(), header.line, excerpt(header.at(columns_.name)),
        excerpt(header.at(columns_.weight))));
  }

  table_reader rows_;
  number_reader numbers_;
  const weight_columns& chosen_;
  column_pair columns_;
  std::size_t width_ = 0;

  weights_table table_;
  std::vector<std::uint64_t> lines_;
  std::vector<waiting_weight> waiting_;
  std::optional<bool> in_percent_;
  bool has_fractions_ = false;
  bool all_whole_ = true;
  std::uint64_t whole_total_ = 0;
};

}  // namespace

weights_table read_weights(std::istream& table, const std::string& name,
                           const weight_columns& chosen) {
  return weights_reader{table, name, chosen}.read();
}

weights_table read_weights(const std::string& path, const weight_columns& chosen) {
  const input file{path};
  return read_weights(file.stream(), file.name(), chosen);
}

}  // namespace seedlot::text
