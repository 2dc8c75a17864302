#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

namespace seedlot::battery {

inline constexpr std::uint64_t max_outcome_range = std::uint64_t{1} << 32;
inline constexpr std::size_t max_selections = 1024;
inline constexpr std::size_t max_sample_values = std::size_t{1} << 28;

/// How a game says that it draws.
struct outcome_rules {
  /// Each selection is a whole number from `low` to `high`.
  std::int64_t low = 0;
  std::int64_t high = 0;
  /// One for each number of the range. Empty if all are equally likely.
  std::vector<double> weights{};
  /// The selections in one draw.
  std::size_t selections = 1;
  /// Whether a draw may hold a number twice. Unequal weights need it.
  bool replacement = true;
};

/// Draws in the order made, each with its selections in the order made.
class outcome_sample {
 public:
  /// Throws std::invalid_argument if the rules are impossible or past a limit.
  explicit outcome_sample(outcome_rules rules);

  /// Throws std::invalid_argument, and adds nothing, if the rules do not allow the draw.
  void add(std::span<const std::int64_t> draw);

  [[nodiscard]] const outcome_rules& rules() const { return rules_; }
  /// The number of different outcomes.
  [[nodiscard]] std::uint64_t range() const { return range_; }
  [[nodiscard]] std::size_t draws() const { return values_.size() / rules_.selections; }
  /// Every selection, less `rules().low`.
  [[nodiscard]] std::span<const std::uint32_t> values() const { return values_; }

 private:
  outcome_rules rules_;
  std::uint64_t range_;
  std::vector<std::uint32_t> values_;
  std::vector<std::int64_t> sorted_;
};

struct outcome_table {
  outcome_sample sample;
  /// The line of the first draw, from 1. Whatever is above it was taken as a title or header.
  std::uint64_t first_row = 1;
  /// The columns that were not read, in words. Empty if there are none, or the caller chose.
  std::string passed_over{};
};

/// Reads a table with one draw a row, after any title and header. Selections are in cells of their
/// own or parted by spaces. If `rules.selections` is 0, the first draw sets it.
/// With `names`, one for each number of the range, the table holds those and not numbers, in
/// any letter case that leaves no doubt. `columns` are headings, or numbers from 1. Without them
/// every column is read, except those that hold no outcomes or that count the rows.
///
/// Throws std::invalid_argument with the row and the cause. `name` stands for the input there.
[[nodiscard]] outcome_table read_outcomes(std::istream& input, const std::string& name,
                                          outcome_rules rules,
                                          std::span<const std::string> names = {},
                                          std::span<const std::string> columns = {});

}  // namespace seedlot::battery
