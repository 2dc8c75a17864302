#include <seedlot/text/weights.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <stdexcept>

#include <fmt/format.h>
#include <seedlot/core/detail/ascii.hpp>
#include <seedlot/text/csv.hpp>
#include <seedlot/text/input.hpp>
#include <seedlot/text/numbers.hpp>

namespace seedlot::text {
namespace {

using row_cells = std::span<const std::string_view>;

using seedlot::detail::ascii_lower;

/// A column whose heading holds one of these is the weights'.
constexpr std::array<std::string_view, 8> weight_headings{"weight", "prob",  "chance", "odds",
                                                          "freq",   "count", "share",  "percent"};

bool is_weight_heading(std::string_view cell) {
  const std::string word = ascii_lower(cell);
  return std::any_of(weight_headings.begin(), weight_headings.end(),
                     [&](std::string_view heading) { return word.find(heading) != word.npos; });
}

/// The one called "weight", or else the last that is called something like it.
auto find_weight_heading(row_cells cells) {
  auto found = cells.end();
  for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
    if (ascii_lower(*cell) == "weight") return cell;
    if (cell != cells.begin() && is_weight_heading(*cell)) found = cell;
  }
  return found;
}

/// A cell with a letter in it and no digit in front, which is not "NaN" or "inf" either.
bool is_words(std::string_view cell) {
  const bool starts_as_number = cell.find_first_of("0123456789+-.,#") == 0;
  return !cell.empty() && !starts_as_number && !read_real(cell);
}

/// Whether "1,250" or "1.250" could be 1250 as well as 1.25.
bool may_group_thousands(std::string_view cell) {
  const std::size_t mark = cell.find_first_of(".,");
  return mark >= 1 && mark <= 3 && cell.size() == mark + 4 && cell.front() != '0' &&
         cell.find_first_not_of("0123456789", mark + 1) == std::string_view::npos;
}

/// The number without its thousands separators, where they cannot be anything else: "1 250",
/// "1,250,000" and "1.250,5", but not "1,250".
std::string without_grouping(const std::string& text) {
  const std::size_t lead = text.find_first_not_of("0123456789");
  if (lead < 1 || lead > 3) return text;
  for (const std::string_view mark : {",", ".", " ", "'", "\u00a0", "\u202f"}) {
    std::string plain = text.substr(0, lead);
    std::string_view rest = std::string_view(text).substr(lead);
    while (rest.starts_with(mark) && rest.size() >= mark.size() + 3 &&
           rest.find_first_not_of("0123456789", mark.size()) >= mark.size() + 3) {
      plain += rest.substr(mark.size(), 3);
      rest.remove_prefix(mark.size() + 3);
    }
    const bool decimals = rest.find_first_of(".,") == 0 && !rest.starts_with(mark);
    if (plain.size() > lead && (rest.empty() || decimals) && !may_group_thousands(text) &&
        text.front() != '0') {
      return plain.append(rest);
    }
  }
  return text;
}

class weights_reader {
 public:
  explicit weights_reader(input& file) : rows_(file.stream(), file.name()), name_(file.name()) {}

  weights_table read() {
    while (rows_.next()) {
      row_cells cells = rows_.cells();
      while (cells.back().empty()) cells = cells.first(cells.size() - 1);
      if (!table_.names.empty() || !is_title_or_header(cells)) add_row(cells);
    }
    check_whole_table();
    if (!all_whole_) table_.whole_weights.clear();
    return std::move(table_);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw std::invalid_argument(rows_.where() + ": " + cause);
  }

  // Rows above the first weight: a title has one cell, and the one header has words over the
  // weights. A header that says "weight" also tells which column they are in.
  bool is_title_or_header(row_cells cells) {
    const auto filled = [](std::string_view cell) { return !cell.empty(); };
    const auto first =
        static_cast<std::size_t>(std::find_if(cells.begin(), cells.end(), filled) - cells.begin());
    if (named_header_) return false;
    const auto heading = find_weight_heading(cells);
    name_column_ = first;
    weight_column_ = first + 1;
    columns_ = first + 2;
    if (cells.size() == first + 1) {
      doubtful_title_ = rows_.where();
      return true;
    }
    if (heading == cells.end() && !is_words(cells[first + 1])) return false;
    doubtful_title_.clear();
    doubtful_header_ =
        fmt::format("{} ('{}', '{}')", rows_.where(), cells[first], cells[first + 1]);
    if (heading != cells.end() && std::all_of(cells.begin() + first, cells.end(), is_words)) {
      named_header_ = true;
      doubtful_header_.clear();
      columns_ = cells.size();
      weight_column_ = heading - cells.begin();
      const auto is_name = [](std::string_view cell) { return ascii_lower(cell) == "name"; };
      const auto name = std::find_if(cells.begin(), cells.end(), is_name);
      name_column_ =
          name != cells.end() ? name - cells.begin() : first + (weight_column_ == first ? 1 : 0);
      return true;
    }
    return is_words(cells[first + 1]);
  }

  void add_row(row_cells cells) {
    if (table_.names.size() == weights_table::max_rows) refuse("the limit is 10,000,000 rows");
    if (cells.size() > columns_) {
      refuse(fmt::format("there are {} cells, and a row is name{}weight", cells.size(),
                         rows_.separator()));
    }
    if (cells.size() <= name_column_ || cells[name_column_].empty()) refuse("the name is missing");
    const std::string_view name = cells[name_column_];
    if (cells.size() <= weight_column_ || cells[weight_column_].empty()) {
      refuse(fmt::format("the weight of '{}' is missing", name));
    }
    if (name.find_first_of("\r\n") != std::string_view::npos) refuse("a name must be on one line");
    add_weight(cells[weight_column_]);
    const bool total = ascii_lower(name) == "total" || ascii_lower(name) == "sum";
    last_total_ = total ? rows_.where() : "";
    table_.names.emplace_back(name);
  }

  void add_weight(std::string_view cell) {
    std::string text{cell};
    const bool percent = text.ends_with('%');
    if (percent) text.resize(text.find_last_not_of("% ") + 1);
    if (table_.names.empty()) in_percent_ = percent;
    if (percent != in_percent_) refuse("either every weight is a percentage or none is");
    text = without_grouping(text);
    note_mark(text);
    std::replace(text.begin(), text.end(), ',', '.');

    const std::optional<double> weight = read_real(text);
    if (!weight || !std::isfinite(*weight) || *weight < 0) {
      refuse(fmt::format("the weight must be a number from 0 up, not '{}'", cell));
    }
    table_.weights.push_back(*weight);

    std::optional<std::uint64_t> whole = read_unsigned(text);
    if (!whole && *weight <= 0x1p53 && std::floor(*weight) == *weight) {
      whole = static_cast<std::uint64_t>(*weight);
    }
    all_whole_ = all_whole_ && whole && *whole <= ~whole_total_;
    if (all_whole_) {
      whole_total_ += *whole;
      table_.whole_weights.push_back(*whole);
    }
  }

  // A mark that is unusual for the separator needs a row to show that it is a decimal one.
  void note_mark(std::string_view text) {
    const std::size_t at = text.find_first_of(".,");
    if (at == std::string_view::npos) return;
    if (mark_ != 0 && mark_ != text[at]) refuse("the weights mix decimal points and commas");
    mark_ = text[at];
    const bool usual_mark = (mark_ == ',') == (rows_.separator() == ';');
    if (usual_mark || !may_group_thousands(text)) mark_is_decimal_ = true;
    if (doubtful_mark_.empty()) doubtful_mark_ = fmt::format("{}: '{}'", rows_.where(), text);
  }

  void check_whole_table() const {
    const auto refuse_if = [](bool wrong, const std::string& where, const char* cause) {
      if (wrong) throw std::invalid_argument(where + cause);
    };
    refuse_if(table_.names.empty(), name_, " has no rows of the form name,weight");
    refuse_if(!doubtful_title_.empty(), doubtful_title_,
              ": the weight is missing; if this is a title, put the header name,weight under it");
    refuse_if(!doubtful_header_.empty(), doubtful_header_,
              ": the weight is not a number; if this is a header, call that column 'weight'");
    refuse_if(mark_ != 0 && !mark_is_decimal_, doubtful_mark_,
              " may be a fraction or thousands; write weights without thousands separators");
    const auto& weights = table_.weights;
    double others = 0;
    for (std::size_t i = 0; i + 1 < weights.size(); ++i) others += weights[i];
    refuse_if(!last_total_.empty() && std::abs(others - weights.back()) <= others * 1e-3,
              last_total_, ": this row is the total of the others; remove it");
    refuse_if(others == 0 && weights.back() == 0, name_,
              ": the weights are all zero; at least one must be above 0");
  }

  text::csv_reader rows_;
  std::string name_;
  weights_table table_;

  std::size_t name_column_ = 0;
  std::size_t weight_column_ = 1;
  std::size_t columns_ = 2;
  bool named_header_ = false;
  bool in_percent_ = false;
  bool all_whole_ = true;
  std::uint64_t whole_total_ = 0;
  char mark_ = 0;
  bool mark_is_decimal_ = false;
  // Where something was read that only the rest of the table can confirm.
  std::string doubtful_title_;
  std::string doubtful_header_;
  std::string doubtful_mark_;
  std::string last_total_;
};

}  // namespace

weights_table read_weights(const std::string& path) {
  input file{path};
  return weights_reader{file}.read();
}

}  // namespace seedlot::text
