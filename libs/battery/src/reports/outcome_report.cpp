#include <fmt/format.h>

#include <seedlot/battery/reports.hpp>

#include "reports/findings.hpp"

namespace seedlot::battery {
namespace {

report::fact_list outcome_facts(const std::string& input, const outcome_table& draws,
                                const outcome_report& results, bool named) {
  const outcome_rules& rules = draws.sample.rules();
  const std::string range = named || !rules.weights.empty()
                                ? std::to_string(draws.sample.range())
                                : fmt::format("{} to {}", rules.low, rules.high);
  report::fact_list facts{
      {"Input", input},
      {"Outcomes", range + (rules.weights.empty() ? ", equally likely" : ", weighted")},
      {"Selections", rules.selections == 1
                         ? "1 a draw"
                         : fmt::format("{} a draw, {} replacement", rules.selections,
                                       rules.replacement ? "with" : "without")},
      {"Draws", fmt::format("{}, from row {}", draws.sample.draws(), draws.first_row)}};
  if (!draws.passed_over.empty()) facts.emplace_back("Passed over", draws.passed_over);
  if (results.sorted_selections != 0) {
    facts.emplace_back("Order", fmt::format("{} selections are sorted in every draw, so only the "
                                            "tests that ignore order apply",
                                            results.sorted_selections));
  }
  return facts;
}

report::table outcome_tests_table(const outcome_report& results) {
  constexpr auto right = report::align::right;
  report::table table{
      "Tests", {{"test"}, {"variant"}, {"p-value", right}, {"adjusted", right}, {"result"}, {""}}};
  for (const finding& found : results.findings) {
    table.rows.push_back(detail::ending_in_result(
        {{found.test}, {found.variant}, detail::p_value_cell(found.p_value)}, found));
  }
  return table;
}

void add_frequencies(report::document& shown, const outcome_report& results,
                     std::span<const std::string> names) {
  constexpr auto right = report::align::right;
  report::table table{.title = "How often each outcome came",
                      .columns = {{"outcome"}, {"seen", right}, {"expected", right}},
                      .is_detail = true};
  report::histogram chart{.title = "How often each outcome came, against its stated chance",
                          .x_label = "outcome",
                          .y_label = "percent of expected",
                          .reference = report::reference_line{100, "expected"}};
  const auto label_of = [&](std::int64_t value) {
    return names.empty() ? std::to_string(value) : names[static_cast<std::size_t>(value)];
  };
  for (const outcome_frequency& part : results.frequencies) {
    const std::string first = label_of(part.low);
    table.rows.push_back({{part.low == part.high ? first : first + " to " + label_of(part.high)},
                          {std::to_string(part.observed)},
                          {fmt::format("{:.1f}", part.expected)}});
    if (part.expected > 0) {
      chart.bars.push_back({first, 100 * static_cast<double>(part.observed) / part.expected});
    }
  }
  shown.add(std::move(table));
  shown.add(std::move(chart));
}

void write_outcome_results(text::json_writer& json, const outcome_table& draws,
                           const outcome_report& results) {
  const outcome_rules& rules = draws.sample.rules();
  json.member("draws", draws.sample.draws())
      .member("first_row", draws.first_row)
      .member("low", rules.low)
      .member("high", rules.high)
      .member("weighted", !rules.weights.empty())
      .member("selections", rules.selections)
      .member("replacement", rules.replacement);
  if (!draws.passed_over.empty()) json.member("passed_over", draws.passed_over);
  if (results.sorted_selections != 0) json.member("sorted_selections", results.sorted_selections);
  json.key("results").objects(results.findings,
                              [&](const finding& found) { detail::write_finding(json, found); });
}

}  // namespace

report::document report_of(const std::string& input, const outcome_table& draws,
                           const outcome_report& results, std::span<const std::string> names) {
  report::document shown{"Tests of scaled outcomes"};
  shown.add(outcome_facts(input, draws, results, !names.empty()));
  shown.add(outcome_tests_table(results));
  add_frequencies(shown, results, names);
  detail::add_verdict(shown, results.findings);
  shown.write_members = [input, &draws, &results](text::json_writer& json) {
    detail::write_verdict(json, results.findings, input);
    write_outcome_results(json, draws, results);
  };
  return shown;
}

}  // namespace seedlot::battery
