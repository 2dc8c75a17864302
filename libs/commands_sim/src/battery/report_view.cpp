#include "report_view.hpp"

#include <algorithm>

namespace seedlot::commands {
namespace {

/// Columns of small histograms have no text, and are left out.
std::string aligned_table(const report_table& table) {
  std::vector<std::size_t> widths(table.columns.size());
  for (const report::row& cells : table.rows) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (cells[i].text.empty()) continue;
      widths[i] = std::max({widths[i], cells[i].text.size(), table.columns[i].title.size()});
    }
  }
  const auto line = [&](const auto& text_of) {
    std::string text;
    for (std::size_t i = 0; i < widths.size(); ++i) {
      if (widths[i] == 0) continue;
      text += table.columns[i].side == report::align::right
                  ? fmt::format("{:>{}}  ", text_of(i), widths[i])
                  : fmt::format("{:<{}}  ", text_of(i), widths[i]);
    }
    return text.erase(text.find_last_not_of(' ') + 1) + '\n';
  };
  std::string text = line([&](std::size_t i) { return table.columns[i].title; });
  for (const report::row& cells : table.rows) {
    text += line([&](std::size_t i) { return i < cells.size() ? cells[i].text : ""; });
  }
  return text;
}

}  // namespace

std::string as_text(const report_view& view) {
  std::string text = view.title + "\n\n";
  for (const report::fact& fact : view.facts)
    text += fmt::format("{:<14}{}\n", fact.first, fact.second);
  for (const report_table& table : view.tables) {
    if (!table.detail) text += '\n' + aligned_table(table);
  }
  return text + '\n' + view.verdict + '\n';
}

std::string as_html(const report_view& view) {
  report::document document{view.title};
  document.banner(view.verdict, view.passed ? report::tone::good : report::tone::bad);
  document.facts(view.facts);
  for (const report_table& table : view.tables) {
    if (table.detail) {
      document.folded_table(table.title, table.columns, table.rows);
    } else {
      document.heading(table.title);
      document.table(table.columns, table.rows);
    }
  }
  for (const report::histogram& chart : view.charts) document.chart(chart);
  document.heading("Reading this report");
  for (const std::string& note : view.notes) document.paragraph(note);
  return document.html();
}

report_view verdict_view(std::string title, std::span<const battery::finding> findings) {
  report_view view{std::move(title), battery::passes(findings)};
  view.verdict = fmt::format("Verdict: {} (overall p-value {:.3g}; under {} fails)",
                             view.passed ? "pass" : "fail", battery::overall_p_value(findings),
                             battery::false_alarm_rate);
  view.notes = {
      "Among many p-values some are small by chance. An adjusted p-value allows for all the other "
      "checks and for the test's approximations, and only an adjusted p-value under 0.01 fails. A "
      "good generator then fails at most one sample in a hundred.",
      "A pass means that these tests found no fault. It does not show that a generator is "
      "unpredictable."};
  return view;
}

report::cell p_value_cell(std::optional<double> p_value) {
  if (!p_value) return {"-", report::tone::muted};
  return {*p_value > 0 && *p_value < 1e-6 ? fmt::format("{:.1e}", *p_value)
                                          : fmt::format("{:.6f}", *p_value)};
}

report::cell result_cell(const battery::finding& found) {
  if (!found.p_value) return {"n/a", report::tone::muted};
  return found.failed() ? report::cell{"FAIL", report::tone::bad}
                        : report::cell{"pass", report::tone::good};
}

void report_options::declare(command& command) {
  command.flag("--json", json, "print JSON");
  command.option("--report", "FILE.html", page_path, "also write a page with histograms");
}

report_writer::report_writer(const report_options& options) : json_{options.json} {
  if (!options.page_path.empty()) page_.emplace(options.page_path);
}

int report_writer::write(const report_view& view,
                         const std::function<void(text::output&)>& write_json) {
  if (page_) {
    page_->write(as_html(view));
    page_->finish();
  }
  text::output out;
  if (json_) {
    write_json(out);
  } else {
    out.write(as_text(view));
  }
  out.finish();
  return view.passed ? exit_status::done : exit_status::check_failed;
}

}  // namespace seedlot::commands
