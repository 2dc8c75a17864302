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

namespace seedlot::commands {

/// The arguments that both programs' `draw` have: DIST, its parameters, -n, --format and -o.
struct draw_options {
  void declare(command& draw);

  std::string distribution;
  std::vector<std::string> parameters;
  std::uint64_t count = 1;
  std::string format = "text";
  std::string path;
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

/// Writes the layout's rows to the path, in blocks of about `block_values` that are filled by
/// `fill(std::span<Value>)`.
template <class Value, class Fill>
void write_values(const std::string& path, const value_layout& layout, std::size_t block_values,
                  Fill fill) {
  const std::uint64_t block_rows = std::max<std::size_t>(block_values / layout.columns, 1);
  std::vector<Value> block(std::min(block_rows, layout.rows) * layout.columns);
  text::output out{path};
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
void write_draws(const std::string& path, const draw_plan& plan, std::size_t block_values,
                 Fill fill) {
  std::visit(
      [&]<class Value>(const any_distribution<Value>& distribution) {
        const auto prepared = distribution.for_fill(
            static_cast<std::size_t>(std::min<std::uint64_t>(plan.layout.rows, 1 << 30)));
        write_values<Value>(path, plan.layout, block_values,
                            [&](std::span<Value> values) { fill(values, prepared); });
      },
      plan.distribution);
}

}  // namespace seedlot::commands
