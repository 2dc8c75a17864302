#include "report.hpp"

#include <fmt/format.h>

#include <seedlot/report.hpp>

#include "summary.hpp"

namespace seedlot::commands {
namespace {

void add_figures(report::document& report, const figure_table& table) {
  std::vector<report::column> columns;
  for (const std::string& title : table.front()) {
    columns.push_back({title, columns.empty() ? report::align::left : report::align::right});
  }
  std::vector<report::row> rows(table.size() - 1);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const std::string& figure : table[row + 1]) rows[row].push_back({figure});
  }
  report.table(columns, rows);
}

report::line_plot convergence_plot(const slots_sim::simulation& run) {
  report::line_plot plot{.title = "RTP of the rounds so far, with its 95% interval",
                         .x_label = "Rounds",
                         .y_label = "RTP (%)",
                         .log_x = true};
  // Earlier estimates swing so widely that they would flatten the rest.
  const std::uint64_t fewest = run.wins.rounds() / 1000;
  for (const slots_sim::convergence_point point : run.convergence) {
    if (point.rounds < fewest) continue;
    const double margin = run.wins.margin(point.rounds);
    plot.points.push_back({static_cast<double>(point.rounds), 100 * point.rtp,
                           100 * (point.rtp - margin), 100 * (point.rtp + margin)});
  }
  return plot;
}

report::histogram win_chart(const runner::statistics& wins) {
  report::histogram chart{.title = "Rounds by the size of their win",
                          .x_label = "Win, in bets",
                          .y_label = "Rounds",
                          .log_y = true};
  for (const runner::histogram_bin& bin : wins.histogram()) {
    const std::string label = bin.lowest < wins.bet() ? bin_label(bin, wins.bet())
                                                      : fmt::format("{}+", bin.lowest / wins.bet());
    chart.bars.push_back({label, static_cast<double>(bin.rounds)});
  }
  return chart;
}

}  // namespace

std::string simulation_text(const slots::game& game, const slots_sim::simulation& run) {
  const slots::rules& rules = game.rules();
  std::string text = rules.name + "\n\n" + facts_text(run_settings(run));
  if (run.wins.rounds() == 0) return text;
  text += '\n' + facts_text({{"RTP", rtp_estimate(run.wins)}}) + facts_text(run_facts(rules, run)) +
          table_text(run_symbols(rules, run)) + table_text(win_histogram(run.wins)) +
          table_text(largest_wins(run.wins));
  for (const std::string& warning : run.warnings) text += "\nWarning: " + warning + '\n';
  return text;
}

std::string simulation_page(const slots::game& game, const slots_sim::simulation& run) {
  const slots::rules& rules = game.rules();
  report::document report{"Simulation of " + rules.name};
  report.banner("RTP " + rtp_estimate(run.wins));
  for (const std::string& warning : run.warnings)
    report.banner("Warning: " + warning, report::tone::bad);
  fact_list facts = run_facts(rules, run);
  report::line_plot plot = convergence_plot(run);
  const slots::return_analysis analysis = slots::exact_return(game);
  if (const auto& split = analysis.exact ? analysis.exact : analysis.without_cap) {
    const char* const label = analysis.exact ? "Exact RTP" : "Uncapped RTP";
    facts.push_back(exact_facts(*split, label).front());
    // A cap that takes much would put the line far above the plot.
    if (analysis.exact || run.capped_rounds == 0) {
      plot.reference = report::reference_line{100 * split->rtp.total.value, label};
    }
  }
  for (const auto& setting : run_settings(run)) facts.push_back(setting);
  report.facts(facts);
  report.heading("Convergence");
  report.chart(plot);
  report.heading("Wins");
  report.chart(win_chart(run.wins));
  add_figures(report, win_histogram(run.wins));
  report.heading("Symbols");
  add_figures(report, run_symbols(rules, run));
  report.heading("Largest wins");
  report.paragraph("To see one spin by spin, give its id to seedlot round.");
  add_figures(report, largest_wins(run.wins));
  return report.html();
}

}  // namespace seedlot::commands
