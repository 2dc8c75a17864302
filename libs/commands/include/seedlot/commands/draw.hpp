#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <seedlot/commands/command.hpp>
#include <seedlot/commands/value_writer.hpp>
#include <seedlot/core/any_distribution.hpp>
#include <seedlot/text/weights.hpp>

namespace seedlot::commands {

/// The arguments that choose the columns of a table of weights.
struct weights_options {
  void declare(command& subcommand);
  /// Reads the table, and tells its warning if it has one.
  [[nodiscard]] text::weights_table read(const std::string& path) const;

  text::weight_columns columns;
};

/// The arguments that both programs' `draw` have: DIST, its parameters, -n, --format and -o.
struct draw_options {
  void declare(command& draw);

  std::string distribution;
  std::vector<std::string> parameters;
  std::uint64_t count = 1;
  std::string format = "text";
  std::string path;
  weights_options weights;

  /// The files that the draws are read from.
  [[nodiscard]] std::vector<std::string> inputs() const;
};

/// The list of distributions, for --help.
[[nodiscard]] std::string distributions_help();

/// What the options ask for. Only `raw` has unsigned values: they are the words themselves.
struct draw_plan {
  std::variant<any_distribution<double>, any_distribution<std::int64_t>,
               any_distribution<std::uint64_t>>
      distribution;
  value_layout layout;
};

/// Checks the distribution and its parameters, and reads the table of `weighted`.
[[nodiscard]] draw_plan plan_draws(const draw_options& options);

/// Writes the layout's rows to the options' path, in blocks of about `block_values` that are filled
/// by `fill(std::span<Value>)`.
template <class Value, class Fill>
void write_values(const draw_options& options, const value_layout& layout, std::size_t block_values,
                  Fill fill) {
  const std::uint64_t block_rows = std::max<std::size_t>(block_values / layout.columns, 1);
  std::vector<Value> block(std::min(block_rows, layout.rows) * layout.columns);
  text::output out{options.path, options.inputs()};
  value_writer<Value> writer{out, layout};
  for (std::uint64_t left = layout.rows; left != 0; left -= std::min(left, block_rows)) {
    const auto values = std::span(block).first(std::min(left, block_rows) * layout.columns);
    fill(values);
    writer.write(values);
  }
  writer.finish();
}

/// Writes the planned draws, by `fill(std::span<Value>, const any_distribution<Value>&)`.
template <class Fill>
void write_draws(const draw_options& options, const draw_plan& plan, std::size_t block_values,
                 Fill fill) {
  std::visit(
      [&]<class Value>(const any_distribution<Value>& distribution) {
        const auto prepared = distribution.for_fill(
            static_cast<std::size_t>(std::min<std::uint64_t>(plan.layout.rows, 1 << 30)));
        write_values<Value>(options, plan.layout, block_values,
                            [&](std::span<Value> values) { fill(values, prepared); });
      },
      plan.distribution);
}

}  // namespace seedlot::commands
