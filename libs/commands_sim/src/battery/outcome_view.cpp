#include "outcome_view.hpp"

namespace seedlot::commands {
namespace {

report_table outcome_findings_table(const battery::outcome_report& report) {
  constexpr auto right = report::align::right;
  report_table table{
      "Tests", {{"test"}, {"variant"}, {"p-value", right}, {"adjusted", right}, {"result"}, {""}}};
  for (const battery::finding& found : report.findings) {
    table.rows.push_back(
        {{found.test},
         {found.variant},
         p_value_cell(found.p_value),
         p_value_cell(found.p_value ? std::optional{found.adjusted} : std::nullopt),
         result_cell(found),
         {found.detail, report::tone::muted}});
  }
  return table;
}

void add_frequencies(report_view& view, const battery::outcome_report& report,
                     std::span<const std::string> names) {
  constexpr auto right = report::align::right;
  report_table table{.title = "How often each outcome came",
                     .columns = {{"outcome"}, {"seen", right}, {"expected", right}},
                     .detail = true};
  report::histogram chart{.title = "How often each outcome came, against its stated chance",
                          .x_label = "outcome",
                          .y_label = "percent of expected",
                          .reference = report::reference_line{100, "expected"}};
  const auto label_of = [&](std::int64_t value) {
    return names.empty() ? std::to_string(value) : names[static_cast<std::size_t>(value)];
  };
  for (const battery::outcome_frequency& part : report.frequencies) {
    const std::string first = label_of(part.low);
    table.rows.push_back({{part.low == part.high ? first : first + " to " + label_of(part.high)},
                          {std::to_string(part.observed)},
                          {fmt::format("{:.1f}", part.expected)}});
    if (part.expected > 0) {
      chart.bars.push_back({first, 100 * static_cast<double>(part.observed) / part.expected});
    }
  }
  view.tables.push_back(std::move(table));
  view.charts.push_back(std::move(chart));
}

}  // namespace

report_view outcome_view(const std::string& input, const battery::outcome_table& draws,
                         std::span<const std::string> names,
                         const battery::outcome_report& report) {
  const battery::outcome_sample& sample = draws.sample;
  const battery::outcome_rules& rules = sample.rules();
  report_view view = verdict_view("Tests of scaled outcomes", report.findings);
  view.facts = {{"Input", input},
                {"Outcomes", rules.weights.empty()
                                 ? fmt::format("{} to {}, equally likely", rules.low, rules.high)
                                 : fmt::format("{}, weighted", sample.range())},
                {"Selections", rules.selections == 1
                                   ? "1 a draw"
                                   : fmt::format("{} a draw, {} replacement", rules.selections,
                                                 rules.replacement ? "with" : "without")},
                {"Draws", fmt::format("{}, from row {}", sample.draws(), draws.first_row)}};
  view.tables.push_back(outcome_findings_table(report));
  add_frequencies(view, report, names);
  return view;
}

}  // namespace seedlot::commands
