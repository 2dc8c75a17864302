#include "summary.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace seedlot::commands {
namespace {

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

struct symbol_return {
  double base;
  double free_spins;
};

// A row for each symbol that pays, largest return first.
template <class ReturnOf>
figure_table symbol_table(const slots::rules& rules, int digits, ReturnOf return_of) {
  std::multimap<double, std::vector<std::string>> rows;
  for (std::size_t id = 0; id < rules.symbols.size(); ++id) {
    if (rules.symbols[id].pays.empty()) continue;
    const symbol_return paid = return_of(id);
    const double total = paid.base + paid.free_spins;
    rows.insert({-total,
                 {rules.symbols[id].name, percent(paid.base, digits),
                  percent(paid.free_spins, digits), percent(total, digits)}});
  }
  figure_table table{{"Symbol", "Base game", "Free spins", "RTP"}};
  for (const auto& row : rows) table.push_back(row.second);
  return table;
}

}  // namespace

fact_list run_settings(const slots_sim::simulation& run) {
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

fact_list run_facts(const slots::rules& rules, const slots_sim::simulation& run) {
  const runner::statistics& wins = run.wins;
  fact_list facts{{"Base game", percent(wins.share_of_bet(run.paid.base))},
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

figure_table run_symbols(const slots::rules& rules, const slots_sim::simulation& run) {
  const runner::statistics& wins = run.wins;
  figure_table table = symbol_table(rules, simulated_digits, [&](std::size_t id) {
    return symbol_return{wins.share_of_bet(run.symbols[id].base),
                         wins.share_of_bet(run.symbols[id].free_spins)};
  });
  if (run.capped_rounds == 0) return table;
  const auto lost = [&](const runner::exact_sum& win) {
    return percent(0 - wins.share_of_bet(win));
  };
  table.push_back({"(lost to the cap)", lost(run.lost_to_cap.base),
                   lost(run.lost_to_cap.free_spins), lost(run.lost_to_cap.total())});
  return table;
}

std::string bin_label(const runner::histogram_bin& bin, std::uint64_t bet) {
  if (bin.highest == 0) return "0";
  if (bin.lowest < bet) return "<1";
  if (bin.highest + 1 == 0) return fmt::format("{} or more", bin.lowest / bet);
  return fmt::format("{} to <{}", bin.lowest / bet, (bin.highest + 1) / bet);
}

figure_table win_histogram(const runner::statistics& wins) {
  figure_table table{{"Win, in bets", "Rounds", "Share", "RTP"}};
  for (const runner::histogram_bin& bin : wins.histogram()) {
    table.push_back({bin_label(bin, wins.bet()), grouped(bin.rounds),
                     percent(ratio(bin.rounds, wins.rounds())),
                     percent(wins.share_of_bet(bin.win))});
  }
  return table;
}

figure_table largest_wins(const runner::statistics& wins) {
  figure_table table{{"Round id", "Largest wins", "In bets"}};
  for (const runner::round_win kept : wins.largest_wins()) {
    table.push_back({std::to_string(kept.id), grouped(kept.win),
                     fmt::format("{:.1f}", ratio(kept.win, wins.bet()))});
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

figure_table exact_symbols(const slots::rules& rules, const slots::return_split& split) {
  return symbol_table(rules, exact_digits, [&](std::size_t id) {
    return symbol_return{split.symbols[id].base.value, split.symbols[id].free_spins.value};
  });
}

}  // namespace seedlot::commands
