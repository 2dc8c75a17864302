#include <stdexcept>

#include <seedlot/battery.hpp>
#include <seedlot/commands/draw.hpp>
#include <seedlot/commands_sim.hpp>
#include <seedlot/text/input.hpp>
#include <seedlot/text/split.hpp>

namespace seedlot::commands {
namespace {

struct test_outcomes_options {
  std::string file;
  std::optional<std::int64_t> low;
  std::optional<std::int64_t> high;
  std::string weights;
  weights_options weight_columns;
  std::string columns;
  std::size_t selections = 0;
  bool without_replacement = false;
  report_options report;
};

int run_test_outcomes(const test_outcomes_options& given) {
  if (given.weights.empty() && !(given.low && given.high)) {
    throw std::invalid_argument("state the range with --min and --max, or give --weights");
  }
  battery::outcome_rules rules{.low = given.low.value_or(0),
                               .high = given.high.value_or(0),
                               .selections = given.selections,
                               .replacement = !given.without_replacement};
  text::weights_table table;
  if (!given.weights.empty()) {
    table = given.weight_columns.read(given.weights);
    rules.high = static_cast<std::int64_t>(table.weights.size()) - 1;
    rules.weights = table.weights;
  }
  const text::input file{given.file};
  report_writer writer{given.report, {given.file, given.weights}};
  std::vector<std::string> columns;
  for (const auto choice : text::split(given.columns, ",")) {
    columns.emplace_back(text::trimmed(choice));
  }
  const auto draws =
      battery::read_outcomes(file.stream(), file.name(), rules, table.names, columns);
  const battery::outcome_report report = battery::test_outcomes(draws.sample);
  writer.write(report_of(file.name(), draws, report, table.names));
  return passes(report.findings) ? exit_status::done : exit_status::check_failed;
}

}  // namespace

void add_test_outcomes(command& program) {
  auto test = program.subcommand(
      "test-outcomes", "Test a game's scaled outcomes against its stated range or weights",
      {"seedlot-live draw int 0 36 -n 1e6 | seedlot test-outcomes - --min 0 --max 36",
       "seedlot test-outcomes keno.csv --min 1 --max 80 --selections 20 --without-replacement",
       "seedlot test-outcomes symbols.csv --weights reel.csv --report report.html"},
      "Exits with 1 if the verdict is fail, which a good generator gets at most 1% of the time.");
  auto& given = test.keep<test_outcomes_options>();
  test.positional("FILE", given.file, "a draw a row, in the order drawn; - is standard input")
      .required();
  test.option("--min", "LO", given.low, "the lowest outcome");
  test.option("--max", "HI", given.high, "the highest outcome");
  test.option("--weights", "FILE", given.weights, "rows of name,weight; the draws hold the names")
      .excludes("--min")
      .excludes("--max");
  given.weight_columns.declare(test);
  test.option("--columns", "C,C,...", given.columns,
              "the columns that hold the draw: headings, or numbers from 1");
  test.option("-k,--selections", "K", given.selections,
              "outcomes in a draw (as many as in the first)");
  test.flag("--without-replacement", given.without_replacement, "no outcome comes twice in a draw");
  given.report.declare(test);
  test.run([&given] { return run_test_outcomes(given); });
}

}  // namespace seedlot::commands
