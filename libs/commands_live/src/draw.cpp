#include <seedlot/commands/draw.hpp>

#include <strings.h>

#include <stdexcept>

#include <seedlot/commands_live.hpp>
#include <seedlot/core/sample.hpp>
#include <seedlot/secure/generator.hpp>

#include "source_option.hpp"

namespace seedlot::commands {
namespace {

constexpr std::size_t max_values_per_line = 1'000'000;

struct live_draw_options {
  draw_options draw;
  source_option source;
  std::size_t selections = 1;
  bool without_replacement = false;
};

/// Calls `draw_line(source, line)` for each line, with the generator or a round of its own.
template <class Value>
void write_lines(const live_draw_options& given, const value_layout& layout,
                 const auto& draw_line) {
  const secure::scheme* const scheme = given.source.scheme();
  secure::generator generator;
  const engine_ref shared = generator;  // made for each line, it costs more than the draw
  write_values<Value>(given.draw, layout, 1 << 14, [&](std::span<Value> values) {
    for (; !values.empty(); values = values.subspan(layout.columns)) {
      if (scheme == nullptr) {
        draw_line(shared, values.first(layout.columns));
      } else {
        secure::live_stream round = scheme->deal();
        draw_line(round, values.first(layout.columns));
      }
    }
  });
}

/// One draw at a time, since that is the code that games call.
template <class Value>
void write_with_replacement(const live_draw_options& given, const value_layout& layout,
                            const any_distribution<Value>& distribution) {
  const std::size_t step = distribution.values_per_draw();
  write_lines<Value>(given, layout, [&](const engine_ref& source, std::span<Value> line) {
    for (std::size_t i = 0; i < line.size(); i += step) distribution.draw(source, &line[i]);
  });
}

void write_without_replacement(const live_draw_options& given, const value_layout& layout) {
  const auto& bounds = given.draw.parameters;
  if (strcasecmp(given.draw.distribution.c_str(), "int") != 0 || bounds.size() != 2) {
    throw std::invalid_argument{"--without-replacement is for `int LO HI` only"};
  }
  const auto low = static_cast<std::uint64_t>(text::parse<std::int64_t>(bounds[0], "LO"));
  const auto high = static_cast<std::uint64_t>(text::parse<std::int64_t>(bounds[1], "HI"));
  const std::uint64_t size = high - low + 1;
  if (size == 0) throw std::invalid_argument{"--without-replacement needs fewer than 2^64 values"};
  if (size < given.selections) {
    throw std::invalid_argument{
        fmt::format("{} selections without replacement need as many values, but {} to {} has {}",
                    given.selections, bounds[0], bounds[1], size)};
  }
  std::vector<std::uint64_t> offsets(given.selections);
  write_lines<std::int64_t>(given, layout, [&](engine_ref source, std::span<std::int64_t> line) {
    sample_indices(size, std::span{offsets}, source);
    for (std::size_t i = 0; i < line.size(); ++i) {
      line[i] = static_cast<std::int64_t>(low + offsets[i]);
    }
  });
}

int run_live_draw(const live_draw_options& given) {
  draw_plan plan = plan_draws(given.draw);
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
  return exit_status::done;
}

}  // namespace

void add_live_draw(command& program) {
  auto draw = program.subcommand(
      "draw", "Draw unpredictable values through the functions that live games call",
      {"seedlot-live draw int 0 36 -n 10", "seedlot-live draw int 1 6 -n 1e6 --selections 3",
       "seedlot-live draw int 1 80 -n 1e6 --selections 20 --without-replacement -o keno.txt"},
      distributions_help());
  auto& given = draw.keep<live_draw_options>();
  given.draw.declare(draw);
  draw.option("-k,--selections", "K", given.selections,
              "draws on each line, in the order drawn; -n then counts lines");
  draw.flag("--without-replacement", given.without_replacement, "no value twice on a line");
  given.source.declare(draw, "chacha20 and log deal each line as a round of its own");
  draw.run([&given] { return run_live_draw(given); });
}

}  // namespace seedlot::commands
