#include "reports/findings.hpp"

#include <fmt/format.h>

namespace seedlot::battery::detail {
namespace {

std::optional<double> adjusted_if_applied(const finding& found) {
  return found.p_value ? std::optional{found.adjusted} : std::nullopt;
}

}  // namespace

report::cell p_value_cell(std::optional<double> p_value) {
  if (!p_value) return {"-", report::tone::muted};
  return {*p_value > 0 && *p_value < 1e-6 ? fmt::format("{:.1e}", *p_value)
                                          : fmt::format("{:.6f}", *p_value)};
}

report::row ending_in_result(report::row cells, const finding& found) {
  using enum report::tone;
  cells.push_back(p_value_cell(adjusted_if_applied(found)));
  cells.push_back(!found.p_value   ? report::cell{"n/a", muted}
                  : found.failed() ? report::cell{"FAIL", bad}
                                   : report::cell{"pass", good});
  cells.push_back({found.detail, muted});
  return cells;
}

void add_verdict(report::document& shown, std::span<const finding> findings) {
  const bool passed = passes(findings);
  shown.add(report::banner{
      fmt::format("Verdict: {} (overall p-value {:.3g}; under {} fails)", passed ? "pass" : "fail",
                  overall_p_value(findings), false_alarm_rate),
      passed ? report::tone::good : report::tone::bad});
  shown.add_to_page(report::paragraph{
      "Among many p-values some are small by chance. An adjusted p-value allows for all the other "
      "checks and for the test's approximations, and only an adjusted p-value under 0.01 fails. A "
      "good generator then fails at most one sample in a hundred.",
      "Reading this report"});
  shown.add_to_page(report::paragraph{
      "A pass means that these tests found no fault. It does not show that a generator is "
      "unpredictable."});
}

void write_verdict(text::json_writer& json, std::span<const finding> findings,
                   const std::string& input) {
  json.member("verdict", passes(findings) ? "pass" : "fail")
      .member("p_value", overall_p_value(findings))
      .member("input", input);
}

void write_finding(text::json_writer& json, const finding& found) {
  json.member("test", found.test).member("variant", found.variant).key("verdict");
  found.p_value ? json.value(found.failed() ? "fail" : "pass") : json.value(std::nullopt);
  json.member("p_value", found.p_value)
      .member("adjusted_p_value", adjusted_if_applied(found))
      .member("detail", found.detail);
}

}  // namespace seedlot::battery::detail
