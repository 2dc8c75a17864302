// Only a whole heading picks a column. A word within a heading can only put a pick in doubt.

#include "weights/columns.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include <fmt/format.h>

#include <seedlot/text/cell_numbers.hpp>

#include "weights/word_list.hpp"

namespace seedlot::text {
namespace {

const word_list& weight_headings() {
  static const word_list list{
      "weight,weights,weighting,chance,chances,probability,probabilities,prob,odds,likelihood,"
      "drop rate,droprate,drop chance,dropchance,drop weight,gewicht,gewichtung,"
      "wahrscheinlichkeit,poids,probabilité,peso,probabilidad,probabilidade,probabilità,kans"};
  return list;
}

const word_list& name_headings() {
  static const word_list list{
      "name,names,item,items,item name,prize,reward,symbol,outcome,result,label,card,option,"
      "gegenstand,preis,nom,objet,nombre,nome,naam"};
  return list;
}

bool heads_row_numbers(std::string_view heading) {
  static const word_list list{"no,nr,row,index,unnamed 0"};
  const std::string words = plain_words(heading);
  return heading.empty() || heading == "#" || list.has(words);
}

using column_list = std::vector<std::size_t>;

column_list only(column_list columns, const auto& fits) {
  std::erase_if(columns, [&](std::size_t column) { return !fits(column); });
  return columns;
}

/// Those that fit, or all of them if none does.
column_list preferring(const column_list& columns, const auto& fits) {
  const column_list fitting = only(columns, fits);
  return fitting.empty() ? columns : fitting;
}

class column_finder {
 public:
  explicit column_finder(const table_reader& table) : table_(table) {
    for (std::size_t column = 0; column < table.width(); ++column) {
      const bool has_cell = !table.preview().front().at(column).empty();
      if (has_cell || !table.header().at(column).empty()) used_.push_back(column);
    }
  }

  [[nodiscard]] std::size_t weights(std::optional<std::size_t> names) const {
    column_list fitting = others(names);
    if (table_.header().cells.empty()) {
      fitting = preferring(fitting, [&](std::size_t c) { return holds_numbers(c); });
      // Two columns of numbers are in the usual order.
      return used_.size() == 2 ? fitting.back() : the_one(fitting, "weights", "--weight-column");
    }
    const auto is_named = [&](std::size_t c) { return weight_headings().has(heading(c)); };
    if (std::any_of(fitting.begin(), fitting.end(), is_named)) {
      fitting = only(fitting, [&](std::size_t c) { return is_named(c) || rivals_weights(c); });
    } else {
      fitting = only(fitting, [&](std::size_t c) { return !labels_rows(c); });
      fitting = preferring(fitting, [&](std::size_t c) { return holds_numbers(c); });
    }
    return the_one(fitting, "weights", "--weight-column");
  }

  [[nodiscard]] std::size_t names(std::size_t weights) const {
    column_list fitting = others(weights);
    const auto is_id = [&](std::size_t c) { return heading(c) == "id"; };
    if (!table_.header().cells.empty()) {
      fitting = preferring(fitting, [&](std::size_t c) { return name_headings().has(heading(c)); });
      fitting = preferring(fitting, [&](std::size_t c) { return !numbers_rows(c); });
    }
    fitting = preferring(fitting, [&](std::size_t c) { return !holds_numbers(c) || is_id(c); });
    return the_one(fitting, "names", "--name-column");
  }

 private:
  [[nodiscard]] std::string heading(std::size_t column) const {
    return plain_words(table_.header().at(column));
  }
  [[nodiscard]] bool holds_numbers(std::size_t column) const {
    const auto rows = table_.preview();
    const auto numbers = std::count_if(
        rows.begin(), rows.end(), [&](const table_row& row) { return is_number(row.at(column)); });
    return 2 * static_cast<std::size_t>(numbers) >= rows.size();
  }
  [[nodiscard]] bool numbers_rows(std::size_t column) const {
    return heads_row_numbers(table_.header().at(column));
  }
  [[nodiscard]] bool labels_rows(std::size_t column) const {
    return numbers_rows(column) || heading(column) == "id" || name_headings().has(heading(column));
  }
  [[nodiscard]] bool rivals_weights(std::size_t column) const {
    static const word_list rates{"rate,percent,percentage,pct"};
    const std::string words = heading(column);
    return holds_numbers(column) &&
           (weight_headings().has_a_word_of(words) || rates.has_a_word_of(words) ||
            table_.preview().front().at(column).ends_with('%'));
  }

  [[nodiscard]] column_list others(std::optional<std::size_t> taken) const {
    return only(used_, [&](std::size_t column) { return column != taken; });
  }

  std::size_t the_one(const column_list& fitting, const char* what, const char* option) const {
    if (fitting.size() == 1) return fitting.front();
    throw std::invalid_argument(
        fitting.empty()
            ? fmt::format("{}: no column holds the {}; a row is name,weight", table_.name(), what)
            : fmt::format("{}: {} could each hold the {}; choose one with {}", table_.name(),
                          table_.describe(fitting), what, option));
  }

  const table_reader& table_;
  column_list used_;
};

}  // namespace

bool heads_weights(std::string_view cell) { return weight_headings().has(plain_words(cell)); }

bool are_usual_headings(std::string_view of_names, std::string_view of_weights) {
  static const word_list amounts{
      "rate,count,frequency,freq,share,percent,percentage,pct,ratio,tickets,entries,p,w"};
  const std::string words = plain_words(of_weights);
  if (weight_headings().has_a_word_of(words) || amounts.has_a_word_of(words)) return true;
  const std::string names = plain_words(of_names);
  const bool begins_as_number = of_weights.find_first_of("0123456789") == 0;
  return of_weights == "%" || ((name_headings().has(names) || names == "id") && !begins_as_number);
}

column_pair find_columns(const table_reader& table, const weight_columns& chosen) {
  const column_finder finder{table};
  std::optional<std::size_t> name;
  if (!chosen.name.empty()) name = table.find_column(chosen.name, "--name-column");
  const std::size_t weight = chosen.weight.empty()
                                 ? finder.weights(name)
                                 : table.find_column(chosen.weight, "--weight-column");
  return {name ? *name : finder.names(weight), weight};
}

}  // namespace seedlot::text
