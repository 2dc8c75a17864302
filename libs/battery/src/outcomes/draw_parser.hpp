#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <seedlot/battery/outcomes.hpp>
#include <seedlot/text/cell_numbers.hpp>

namespace seedlot::battery::detail {

/// Turns cells into outcomes: whole numbers, or the numbers of names.
class draw_parser {
 public:
  /// A name that is listed twice is one outcome, so its weights are joined.
  draw_parser(std::span<const std::string> names, outcome_rules& rules);

  /// Whether the cell is meant as one or more outcomes, legal or not.
  [[nodiscard]] bool resembles_outcomes(std::string_view cell) const;

  /// Adds the cell's outcomes to `draw`. Throws std::invalid_argument if it holds anything else.
  void append(std::string_view cell, std::vector<std::int64_t>& draw);

  [[nodiscard]] std::string_view expected() const {
    return by_name_.empty() ? "a whole number" : "a name in the table of weights";
  }

 private:
  [[nodiscard]] std::optional<std::int64_t> digits_in(std::string_view word);
  [[nodiscard]] std::optional<std::int64_t> number_in(std::string_view word);
  [[nodiscard]] std::optional<std::int64_t> named(std::string_view word) const;
  void note_zero(std::string_view word);

  std::unordered_map<std::string_view, std::int64_t> by_name_;
  std::unordered_map<std::string, std::optional<std::int64_t>> by_lower_case_;  // empty if in doubt
  text::number_reader numbers_;
  std::string first_zero_;
};

}  // namespace seedlot::battery::detail
