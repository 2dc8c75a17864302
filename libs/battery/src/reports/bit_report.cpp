#include <algorithm>

#include <fmt/format.h>

#include <seedlot/battery/reports.hpp>

#include "reports/findings.hpp"

namespace seedlot::battery {
namespace {

using detail::p_value_cell;

report::table bit_table(std::string title, bool is_detail) {
  constexpr auto right = report::align::right;
  return {.title = std::move(title),
          .columns = {{"test"},
                      {"variant"},
                      {"p-values"},
                      {"passed", right},
                      {"least p", right},
                      {"uniformity", right},
                      {"adjusted", right},
                      {"result"},
                      {""}},
          .is_detail = is_detail};
}

report::row bit_row(const finding& found, std::string variant, const p_value_summary& summary,
                    std::optional<double> uniformity) {
  const bool applied = summary.applied != 0;
  report::cell histogram;
  if (applied) histogram.bars.assign(summary.bins.begin(), summary.bins.end());
  return detail::ending_in_result(
      {{found.test},
       {std::move(variant)},
       histogram,
       {applied ? fmt::format("{}/{}", summary.passed, summary.applied) : "-"},
       p_value_cell(applied ? std::optional{summary.smallest} : std::nullopt),
       p_value_cell(uniformity)},
      found);
}

/// The variants' counts are added up, and the rest is that of the worst variant.
report::row pooled_bit_row(std::span<const finding> findings,
                           std::span<const p_value_summary> summaries) {
  p_value_summary pooled;
  std::optional<double> least_uniformity;
  for (const p_value_summary& summary : summaries) {
    pooled.merge(summary);
    if (const auto p_value = summary.uniformity()) {
      least_uniformity = std::min(*p_value, least_uniformity.value_or(1));
    }
  }
  const finding& worst =
      *std::min_element(findings.begin(), findings.end(),
                        [](const finding& a, const finding& b) { return a.adjusted < b.adjusted; });
  return bit_row(worst, findings.size() == 1 ? "" : fmt::format("all {}", findings.size()), pooled,
                 least_uniformity);
}

report::histogram p_value_histogram(std::span<const p_value_summary> summaries) {
  p_value_summary pooled;
  for (const p_value_summary& summary : summaries) pooled.merge(summary);
  report::histogram chart{
      .title = "The p-values of all tests together",
      .x_label = "p-value",
      .y_label = "count",
      .reference = report::reference_line{static_cast<double>(pooled.applied) / 10, "even"}};
  for (std::size_t bin = 0; bin < pooled.bins.size(); ++bin) {
    const double low = static_cast<double>(bin) / 10;
    chart.bars.push_back(
        {fmt::format("{:.1f}-{:.1f}", low, low + 0.1), static_cast<double>(pooled.bins[bin])});
  }
  return chart;
}

report::fact_list bit_facts(const bit_reader& input, const bit_report& results,
                            bool nist_reference) {
  report::fact_list facts{
      {"Input", fmt::format("{}, read as {}", input.name(), name_of(input.form()))},
      {"Sequences",
       fmt::format("{} of {} bits", results.tally.sequences(), results.tally.sequence_bits())}};
  if (results.left_over_bits.value_or(0) != 0) {
    facts.emplace_back("Left over", fmt::format("{} bits, not tested", *results.left_over_bits));
  }
  facts.emplace_back("P-values",
                     nist_reference ? "as NIST's program gives them; the verdict uses accurate ones"
                                    : "with accurate constants");
  return facts;
}

std::vector<report::table> bit_tables(const bit_report& results, bool every_variant) {
  const std::span findings{results.findings};
  const std::span<const p_value_summary> summaries{results.tally.summaries()};
  std::vector<report::table> tables{bit_table("Tests", false)};
  for (std::size_t first = 0; first < statistic_count;) {
    const std::size_t count = variant_count(statistics()[first].test);
    if (!every_variant) {
      tables.front().rows.push_back(
          pooled_bit_row(findings.subspan(first, count), summaries.subspan(first, count)));
    }
    if (!every_variant && count > 1) {
      tables.push_back(
          bit_table(fmt::format("The {} variants of {}", count, findings[first].test), true));
    }
    for (std::size_t i = first; (every_variant || count > 1) && i < first + count; ++i) {
      tables.back().rows.push_back(
          bit_row(findings[i], findings[i].variant, summaries[i], summaries[i].uniformity()));
    }
    first += count;
  }
  for (const finding& whole : findings.subspan(statistic_count)) {
    tables.front().rows.push_back(bit_row(whole, whole.variant, {}, std::nullopt));
  }
  return tables;
}

void write_statistic(text::json_writer& json, const bit_report& results, std::size_t index,
                     const p_value_spool* p_values) {
  const p_value_summary& summary = results.tally.summaries()[index];
  detail::write_finding(json, results.findings[index]);
  json.member("applied", summary.applied)
      .member("passed", summary.passed)
      .member("proportion",
              static_cast<double>(summary.passed) / static_cast<double>(summary.applied))
      .member("bins", summary.bins)
      .member("uniformity", summary.uniformity());
  if (p_values == nullptr) return;
  json.key("p_values").begin_array();
  p_values->visit(index, [&](std::optional<double> p_value) { json.value(p_value); });
  json.end_array();
}

void write_bit_results(text::json_writer& json, const bit_reader& input, const bit_report& results,
                       const bit_report_options& options) {
  detail::write_verdict(json, results.findings, input.name());
  json.member("form", name_of(input.form()))
      .member("sequences", results.tally.sequences())
      .member("bits_per_sequence", results.tally.sequence_bits())
      .member("left_over_bits", results.left_over_bits)
      .member("nist_reference", options.nist_reference);
  json.key("whole_input")
      .objects(std::span{results.findings}.subspan(statistic_count),
               [&](const finding& found) { detail::write_finding(json, found); });
  json.key("results").begin_array();
  for (std::size_t index = 0; index < statistic_count; ++index) {
    json.object([&] { write_statistic(json, results, index, options.p_values); });
  }
  json.end_array();
}

}  // namespace

report::document report_of(const bit_reader& input, const bit_report& results,
                           const bit_report_options& options) {
  report::document shown{"NIST SP 800-22 tests of raw bits"};
  shown.add(bit_facts(input, results, options.nist_reference));
  for (report::table& tests : bit_tables(results, options.every_variant))
    shown.add(std::move(tests));
  shown.add(p_value_histogram(results.tally.summaries()));
  detail::add_verdict(shown, results.findings);
  shown.add_to_page(report::paragraph{
      "A sequence passes a test when its p-value is at least 0.01, which about 99% of good "
      "sequences do. Uniformity is the p-value of a chi-square over the ten bars. A row for all of "
      "a test's variants adds up their counts and shows the least of their p-values."});
  shown.json_layout = text::json_layout::compact;
  shown.write_members = [&input, &results, options](text::json_writer& json) {
    write_bit_results(json, input, results, options);
  };
  return shown;
}

}  // namespace seedlot::battery
