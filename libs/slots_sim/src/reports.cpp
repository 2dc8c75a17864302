#include <seedlot/slots_sim/reports.hpp>

#include <cmath>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <seedlot/slots_sim/json.hpp>

namespace seedlot::slots_sim {
namespace {

using report::fact_list;

constexpr std::size_t fact_width = 20;
constexpr int simulated_digits = 4;
constexpr int exact_digits = 9;

std::string percent(double share, int digits = simulated_digits) {
  return fmt::format("{:.{}f}%", 100 * share, digits);
}

std::string chance(double share) {
  return share == 0 ? "never" : fmt::format("{}, 1 in {:.2f} rounds", percent(share), 1 / share);
}

double ratio(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

/// With a comma between thousands.
std::string grouped(std::string digits) {
  for (std::size_t place = digits.size(); place > 3;) digits.insert(place -= 3, 1, ',');
  return digits;
}

std::string grouped(std::uint64_t number) { return grouped(std::to_string(number)); }

/// Every column but the first is numbers.
report::table figure_table(std::string title, std::initializer_list<const char*> headings) {
  report::table table{std::move(title)};
  for (const char* const heading : headings) {
    table.columns.push_back(
        {heading, table.columns.empty() ? report::align::left : report::align::right});
  }
  return table;
}

struct symbol_return {
  double base;
  double free_spins;
};

// A row for each symbol that pays, largest return first.
template <class ReturnOf>
report::table symbol_table(const slots::rules& rules, int digits, ReturnOf return_of) {
  std::multimap<double, report::row> rows;
  for (std::size_t id = 0; id < rules.symbols.size(); ++id) {
    if (rules.symbols[id].pays.empty()) continue;
    const symbol_return paid = return_of(id);
    const double total = paid.base + paid.free_spins;
    rows.insert({-total,
                 {{rules.symbols[id].name},
                  {percent(paid.base, digits)},
                  {percent(paid.free_spins, digits)},
                  {percent(total, digits)}}});
  }
  report::table table = figure_table("Symbols", {"Symbol", "Base game", "Free spins", "RTP"});
  for (const auto& row : rows) table.rows.push_back(row.second);
  return table;
}

/// Such as "3 (20, 21, 20 stops)", which shows a file that was read the wrong way round.
fact_list reel_facts(const slots::rules& rules) {
  const auto lengths_of = [](const std::vector<slots::reel>& reels) {
    std::vector<std::size_t> lengths;
    for (const slots::reel& strip : reels) lengths.push_back(strip.stops.size());
    return fmt::format("{} ({} stops)", reels.size(), fmt::join(lengths, ", "));
  };
  fact_list facts{{"Reels", lengths_of(rules.reels)}};
  const std::vector<slots::reel>& free_reels = rules.free_spins.reels;
  if (!free_reels.empty()) facts.emplace_back("Free spins' reels", lengths_of(free_reels));
  return facts;
}

fact_list operator+(fact_list first, const fact_list& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

fact_list run_settings(const simulation& run) {
  const std::uint64_t played = run.wins.rounds();
  std::string rounds = grouped(played);
  if (!run.complete()) rounds += fmt::format(" of {} (stopped early)", grouped(run.plan.rounds));
  if (played != 0) {
    rounds += fmt::format(", ids {} to {}", run.plan.first, run.plan.first + (played - 1));
  }
  const bool direct = run.plan.seeding == runner::seeding::direct;
  return {{"Rounds", rounds},
          {"Engine", run.engine + (direct ? ", seeded with each round's id"
                                          : fmt::format(", seed {}", run.plan.seed))},
          {"Game hash", run.game_hash}};
}

std::string rtp_estimate(const runner::statistics& wins) {
  if (wins.rounds() < 2) return percent(wins.rtp());
  const runner::interval interval = wins.rtp_interval();
  return fmt::format("{} (95% interval {} to {})", percent(wins.rtp()), percent(interval.low),
                     percent(interval.high));
}

fact_list run_facts(const slots::rules& rules, const simulation& run) {
  const runner::statistics& wins = run.wins;
  fact_list facts{{"RTP", rtp_estimate(wins)},
                  {"Base game", percent(wins.share_of_bet(run.paid.base))},
                  {"Free spins", percent(wins.share_of_bet(run.paid.free_spins))},
                  {"Total bet", grouped(wins.total_bet().to_string())},
                  {"Total win", grouped(wins.total_win().to_string())},
                  {"Hit rate", chance(wins.hit_rate())}};
  if (wins.rounds() > 1) {
    facts.emplace_back("Standard deviation", fmt::format("{:.4f} bets", wins.standard_deviation()));
  }
  if (!rules.free_spins.awards.empty()) {
    std::string feature = chance(ratio(run.feature_rounds, wins.rounds()));
    if (run.feature_rounds != 0) {
      feature += fmt::format(", {:.2f} free spins each", ratio(run.free_spins, run.feature_rounds));
    }
    facts.emplace_back("Feature frequency", feature);
  }
  if (rules.max_win)
    facts.emplace_back("Cap reached", chance(ratio(run.capped_rounds, wins.rounds())));
  return facts;
}

report::table run_symbols(const slots::rules& rules, const simulation& run) {
  const runner::statistics& wins = run.wins;
  report::table table = symbol_table(rules, simulated_digits, [&](std::size_t id) {
    return symbol_return{wins.share_of_bet(run.symbols[id].base),
                         wins.share_of_bet(run.symbols[id].free_spins)};
  });
  if (run.capped_rounds == 0) return table;
  const auto lost = [&](const runner::exact_sum& win) {
    return report::cell{percent(0 - wins.share_of_bet(win))};
  };
  table.rows.push_back({{"(lost to the cap)"},
                        lost(run.lost_to_cap.base),
                        lost(run.lost_to_cap.free_spins),
                        lost(run.lost_to_cap.total())});
  return table;
}

/// A bin's wins in bets, such as "2 to <5".
std::string bin_label(const runner::histogram_bin& bin, std::uint64_t bet) {
  if (bin.highest == 0) return "0";
  if (bin.lowest < bet) return "<1";
  if (bin.highest + 1 == 0) return fmt::format("{} or more", bin.lowest / bet);
  return fmt::format("{} to <{}", bin.lowest / bet, (bin.highest + 1) / bet);
}

report::table win_histogram(const runner::statistics& wins) {
  report::table table = figure_table("Wins", {"Win, in bets", "Rounds", "Share", "RTP"});
  for (const runner::histogram_bin& bin : wins.histogram()) {
    table.rows.push_back({{bin_label(bin, wins.bet())},
                          {grouped(bin.rounds)},
                          {percent(ratio(bin.rounds, wins.rounds()))},
                          {percent(wins.share_of_bet(bin.win))}});
  }
  return table;
}

report::table largest_wins(const runner::statistics& wins) {
  report::table table = figure_table("Largest wins", {"Round id", "Largest wins", "In bets"});
  for (const runner::round_win kept : wins.largest_wins()) {
    table.rows.push_back({{std::to_string(kept.id)},
                          {grouped(kept.win)},
                          {fmt::format("{:.1f}", ratio(kept.win, wins.bet()))}});
  }
  return table;
}

fact_list exact_facts(const slots::return_split& split, const char* label) {
  fact_list facts{{label, percent(split.rtp.total.value, exact_digits)},
                  {"As a fraction", split.rtp.total.text},
                  {"Base game", percent(split.rtp.base.value, exact_digits)},
                  {"Free spins", percent(split.rtp.free_spins.value, exact_digits)}};
  if (const double frequency = split.feature_frequency.value; frequency != 0) {
    facts.emplace_back("Feature frequency",
                       fmt::format("{}, {:.2f} free spins each", chance(frequency),
                                   split.free_spins_per_round.value / frequency));
  }
  return facts;
}

report::table exact_symbols(const slots::rules& rules, const slots::return_split& split) {
  return symbol_table(rules, exact_digits, [&](std::size_t id) {
    return symbol_return{split.symbols[id].base.value, split.symbols[id].free_spins.value};
  });
}

report::line_plot convergence_plot(const simulation& run) {
  report::line_plot plot{.title = "RTP of the rounds so far, with its 95% interval",
                         .x_label = "Rounds",
                         .y_label = "RTP (%)",
                         .log_x = true};
  // Earlier estimates swing so widely that they would flatten the rest.
  const std::uint64_t fewest = run.wins.rounds() / 1000;
  for (const convergence_point point : run.convergence) {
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

void add_convergence(report::document& shown, const simulation& run,
                     const slots::return_analysis* analysis) {
  shown.add_to_page(report::paragraph{"The interval narrows as rounds are added.", "Convergence"});
  report::line_plot plot = convergence_plot(run);
  if (analysis != nullptr && (analysis->exact || analysis->without_cap)) {
    const slots::return_split& split = analysis->exact ? *analysis->exact : *analysis->without_cap;
    const char* const label = analysis->exact ? "Exact RTP" : "Uncapped RTP";
    shown.add_to_page(fact_list{exact_facts(split, label).front()});
    // A cap that takes much would put the line far above the plot.
    if (analysis->exact || run.capped_rounds == 0) {
      plot.reference = report::reference_line{100 * split.rtp.total.value, label};
    }
  }
  shown.add(std::move(plot));
}

}  // namespace

report::document report_of(const slots::game& game, const simulation& run,
                           const std::optional<runner::comparison>& baseline,
                           const slots::return_analysis* analysis) {
  const slots::rules& rules = game.rules();
  report::document shown{rules.name, fact_width};
  shown.write_members = [&game, &run, baseline](text::json_writer& json) {
    write_members(json, game, run, baseline);
  };
  shown.add(run_settings(run) + reel_facts(rules));
  if (run.wins.rounds() == 0) return shown;
  shown.add_to_page(report::banner{"Simulated RTP " + rtp_estimate(run.wins)});
  shown.add(run_facts(rules, run));
  add_convergence(shown, run, analysis);
  shown.add(run_symbols(rules, run));
  shown.add(win_histogram(run.wins));
  shown.add(win_chart(run.wins));
  shown.add(largest_wins(run.wins));
  shown.add_to_page(report::paragraph{"To see one spin by spin, give its id to seedlot round."});
  for (const std::string& warning : run.warnings) {
    shown.add(report::banner{"Warning: " + warning, report::tone::bad});
  }
  if (baseline) {
    const std::string lines = baseline->text();
    shown.add(report::paragraph{lines.substr(0, lines.size() - 1), "Baseline"});
  }
  return shown;
}

report::document report_of(const slots::game& game, const slots::return_analysis& analysis) {
  report::document shown{game.rules().name, fact_width};
  shown.write_members = [&game, &analysis](text::json_writer& json) {
    write_members(json, game, analysis);
  };
  if (!analysis.exact) {
    shown.add(report::paragraph{
        fmt::format("The return cannot be given exactly: {}.\n"
                    "It is at most {:.6f}%. `seedlot simulate` estimates it, with the cap.",
                    analysis.reason, std::ceil(1e8 * analysis.upper_bound.value) / 1e6)});
    if (analysis.without_cap) shown.add(report::paragraph{"Without its cap, the game would pay:"});
  }
  const auto& split = analysis.exact ? analysis.exact : analysis.without_cap;
  const char* const label = analysis.exact ? "Exact RTP" : "Uncapped RTP";
  shown.add((split ? exact_facts(*split, label) : fact_list{}) + reel_facts(game.rules()));
  if (split) shown.add(exact_symbols(game.rules(), *split));
  return shown;
}

}  // namespace seedlot::slots_sim
