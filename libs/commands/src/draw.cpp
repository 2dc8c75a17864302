#include <seedlot/commands/draw.hpp>

#include <stdexcept>

#include <seedlot/core/catalog.hpp>
#include <seedlot/core/discrete_distribution.hpp>
#include <seedlot/core/uniform_int_distribution.hpp>

namespace seedlot::commands {
namespace {

catalog::argument read_argument(std::string_view text, const catalog::parameter& wanted) {
  if (wanted.type == catalog::kind::real) return text::parse_real(text, wanted.name);
  if (wanted.type == catalog::kind::integer) return text::parse<std::int64_t>(text, wanted.name);
  std::vector<double> list;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    list.push_back(text::parse_real(text.substr(start, end - start), wanted.name));
    start = end + 1;
  }
  return list;
}

draw_plan plan_listed(const draw_options& options) {
  const catalog::entry& entry = catalog::find(options.distribution);
  std::vector<catalog::argument> arguments(options.parameters.size());
  bool large = false;
  for (std::size_t i = 0; i < std::min(arguments.size(), entry.parameters.size()); ++i) {
    arguments[i] = read_argument(options.parameters[i], entry.parameters[i]);
    const auto* const whole = std::get_if<std::int64_t>(&arguments[i]);
    large = large || (whole != nullptr && (*whole > 1LL << 53 || *whole < -(1LL << 53)));
  }
  return std::visit(
      [&](const auto& distribution) {
        return draw_plan{distribution, {.columns = distribution.values_per_draw(), .large = large}};
      },
      entry.make(arguments));
}

draw_plan plan_raw(const draw_options& options) {
  if (!options.parameters.empty()) throw std::invalid_argument("raw takes no parameters");
  return {any_distribution<std::uint64_t>{uniform_int_distribution<std::uint64_t>{}},
          {.large = true}};
}

draw_plan plan_weighted(const draw_options& options) {
  if (options.parameters.size() != 1) throw std::invalid_argument("the form is: weighted FILE");
  text::weights_table table = options.weights.read(options.parameters.front());
  using picker = discrete_distribution<std::int64_t>;
  return {any_distribution<std::int64_t>{table.whole_weights.empty() ? picker{table.weights}
                                                                     : picker{table.whole_weights}},
          {.names = std::move(table.names)}};
}

}  // namespace

void weights_options::declare(command& subcommand) {
  subcommand.option("--name-column", "C", columns.name,
                    "in a table of weights: the names' heading, or a number from 1");
  subcommand.option("--weight-column", "C", columns.weight, "the same for the weights");
}

text::weights_table weights_options::read(const std::string& path) const {
  text::weights_table table = text::read_weights(path, columns);
  if (!table.warning.empty()) tell(table.warning);
  return table;
}

std::vector<std::string> draw_options::inputs() const {
  return distribution == "weighted" ? parameters : std::vector<std::string>{};
}

void draw_options::declare(command& draw) {
  draw.positional("DIST", distribution, "one of the distributions below").required();
  draw.positional("PARAM", parameters, "its parameters; a list is written 1,2,3");
  draw.option("-n", "N", count, "how many draws; 1 if left out");
  draw.choice("--format", format, value_formats(), "text is one draw a line");
  draw.option("-o,--output", "FILE", path, "write to this file");
  weights.declare(draw);
}

std::string distributions_help() {
  std::string help = "Distributions:";
  const auto add = [&](std::string_view usage, std::string_view summary) {
    help += fmt::format("\n  {:<40}  {}", usage, summary);
  };
  add("raw", "the generator's own outputs");
  add("weighted FILE", "a name from a table of name,weight rows");
  for (const catalog::entry& entry : catalog::entries()) add(entry.usage(), entry.summary);
  return help;
}

draw_plan plan_draws(const draw_options& options) {
  const text::weight_columns& chosen = options.weights.columns;
  if (options.distribution != "weighted" && !(chosen.name + chosen.weight).empty()) {
    throw std::invalid_argument("--name-column and --weight-column are for `weighted FILE` only");
  }
  draw_plan plan = options.distribution == "raw"        ? plan_raw(options)
                   : options.distribution == "weighted" ? plan_weighted(options)
                                                        : plan_listed(options);
  plan.layout.format = options.format;
  plan.layout.rows = options.count;
  return plan;
}

}  // namespace seedlot::commands
