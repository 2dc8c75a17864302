#include "bit_view.hpp"

#include <algorithm>

namespace seedlot::commands {
namespace {

using battery::finding;
using battery::p_value_summary;

report_table bit_table(std::string title, bool detail) {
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
          .detail = detail};
}

report::row bit_row(const finding& found, std::string variant, const p_value_summary& summary,
                    std::optional<double> uniformity) {
  const bool applied = summary.applied != 0;
  report::cell histogram;
  if (applied) histogram.bars.assign(summary.bins.begin(), summary.bins.end());
  return {{found.test},
          {std::move(variant)},
          histogram,
          {applied ? fmt::format("{}/{}", summary.passed, summary.applied) : "-"},
          p_value_cell(applied ? std::optional{summary.smallest} : std::nullopt),
          p_value_cell(uniformity),
          p_value_cell(found.p_value ? std::optional{found.adjusted} : std::nullopt),
          result_cell(found),
          {found.detail, report::tone::muted}};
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

std::vector<report::fact> bit_facts(const battery::bit_reader& input,
                                    const battery::bit_report& report, bool nist_reference) {
  std::vector<report::fact> facts{
      {"Input", fmt::format("{}, read as {}", input.name(), name_of(input.form()))},
      {"Sequences",
       fmt::format("{} of {} bits", report.tally.sequences(), report.tally.sequence_bits())}};
  if (report.left_over_bits.value_or(0) != 0) {
    facts.emplace_back("Left over", fmt::format("{} bits, not tested", *report.left_over_bits));
  }
  facts.emplace_back("P-values",
                     nist_reference ? "as NIST's program gives them; the verdict uses accurate ones"
                                    : "with accurate constants");
  return facts;
}

}  // namespace

report_view bit_view(const battery::bit_reader& input, const battery::bit_report& report,
                     bool nist_reference, bool every_variant) {
  const std::span findings{report.findings};
  const std::span<const p_value_summary> summaries{report.tally.summaries()};
  report_view view = verdict_view("NIST SP 800-22 tests of raw bits", findings);
  view.facts = bit_facts(input, report, nist_reference);
  view.tables.push_back(bit_table("Tests", false));
  for (std::size_t first = 0; first < battery::statistic_count;) {
    const std::size_t count = battery::variant_count(battery::statistics()[first].test);
    if (!every_variant) {
      view.tables.front().rows.push_back(
          pooled_bit_row(findings.subspan(first, count), summaries.subspan(first, count)));
    }
    if (!every_variant && count > 1) {
      view.tables.push_back(
          bit_table(fmt::format("The {} variants of {}", count, findings[first].test), true));
    }
    for (std::size_t i = first; (every_variant || count > 1) && i < first + count; ++i) {
      view.tables.back().rows.push_back(
          bit_row(findings[i], findings[i].variant, summaries[i], summaries[i].uniformity()));
    }
    first += count;
  }
  for (const finding& whole : findings.subspan(battery::statistic_count)) {
    view.tables.front().rows.push_back(bit_row(whole, whole.variant, {}, std::nullopt));
  }
  view.charts.push_back(p_value_histogram(summaries));
  view.notes.insert(
      view.notes.begin(),
      "A sequence passes a test when its p-value is at least 0.01, which about 99% of good "
      "sequences do. Uniformity is the p-value of a chi-square over the ten bars. A row for all of "
      "a test's variants adds up their counts and shows the least of their p-values.");
  return view;
}

}  // namespace seedlot::commands
