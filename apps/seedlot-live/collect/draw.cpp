#include <seedlot/cli/draw.hpp>

#include <functional>
#include <stdexcept>

#include <seedlot/secure/generator.hpp>

#include "collect.hpp"
#include "distinct_picker.hpp"

namespace seedlot::app {
namespace {

constexpr std::size_t max_values_per_line = 1'000'000;

struct live_draw_options {
  cli::draw_options draw;
  source_option source;
  std::size_t selections = 1;
  bool without_replacement = false;
};

/// Draws each line from the generator, or from a round of its own.
template <class Value>
void write_lines(const live_draw_options& given, const cli::value_layout& layout,
                 const std::function<void(engine_ref, std::span<Value>)>& draw_line) {
  const secure::scheme* const scheme = given.source.scheme();
  secure::generator generator;
  cli::write_values<Value>(given.draw.path, layout, 1 << 14, [&](std::span<Value> values) {
    for (; !values.empty(); values = values.subspan(layout.columns)) {
      if (scheme == nullptr) {
        draw_line(generator, values.first(layout.columns));
      } else {
        secure::live_stream round = scheme->deal();
        draw_line(round, values.first(layout.columns));
      }
    }
  });
}

/// One draw at a time, since that is the code that games call.
template <class Value>
void write_with_replacement(const live_draw_options& given, const cli::value_layout& layout,
                            const any_distribution<Value>& distribution) {
  const std::size_t step = distribution.values_per_draw();
  write_lines<Value>(given, layout, [&](engine_ref source, std::span<Value> line) {
    for (std::size_t i = 0; i < line.size(); i += step) distribution.draw(source, &line[i]);
  });
}

void write_without_replacement(const live_draw_options& given, const cli::value_layout& layout) {
  const auto& bounds = given.draw.parameters;
  if (given.draw.distribution != "int" || bounds.size() != 2) {
    throw std::invalid_argument{"--without-replacement is for `int LO HI` only"};
  }
  distinct_picker picker{cli::parse<std::int64_t>(bounds[0], "LO"),
                         cli::parse<std::int64_t>(bounds[1], "HI"), given.selections};
  write_lines<std::int64_t>(given, layout, [&](engine_ref source, std::span<std::int64_t> line) {
    picker.pick(source, line);
  });
}

int run_live_draw(const live_draw_options& given) {
  cli::draw_plan plan = cli::plan_draws(given.draw);
  const std::size_t most = std::max<std::size_t>(max_values_per_line / plan.layout.columns, 1);
  if (given.selections < 1 || given.selections > most) {
    throw std::invalid_argument{
        fmt::format("--selections must be from 1 to {}, not {}", most, given.selections)};
  }
  plan.layout.columns *= given.selections;
  if (given.without_replacement) {
    write_without_replacement(given, plan.layout);
  } else {
    std::visit([&](const auto& law) { write_with_replacement(given, plan.layout, law); },
               plan.distribution);
  }
  return cli::done;
}

}  // namespace

void add_live_draw(cli::command& program) {
  auto draw = program.subcommand(
      "draw", "Draw unpredictable values through the functions that live games call",
      {"seedlot-live draw int 0 36 -n 10", "seedlot-live draw int 1 6 -n 1e6 --selections 3",
       "seedlot-live draw int 1 80 -n 1e6 --selections 20 --without-replacement -o keno.txt"},
      cli::distributions_help());
  auto& given = draw.keep<live_draw_options>();
  given.draw.declare(draw);
  draw.option("-k,--selections", "K", given.selections,
              "draws on each line, in the order drawn; -n then counts lines");
  draw.flag("--without-replacement", given.without_replacement, "no value twice on a line");
  given.source.declare(draw, "chacha20 and log deal each line as a round of its own");
  draw.run([&given] { return run_live_draw(given); });
}

}  // namespace seedlot::app
