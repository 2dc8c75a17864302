#include <seedlot/slots_sim/json.hpp>

#include <seedlot/slots_sim/baseline.hpp>

namespace seedlot::slots_sim {
namespace {

using text::json_writer;

// An object for each symbol that pays, with the members that `write_parts(id)` writes.
void write_symbols(json_writer& json, const slots::rules& rules, const auto& write_parts) {
  json.key("symbols").begin_array();
  for (std::size_t id = 0; id < rules.symbols.size(); ++id) {
    if (rules.symbols[id].pays.empty()) continue;
    json.object([&] {
      json.member("symbol", rules.symbols[id].name);
      write_parts(id);
    });
  }
  json.end_array();
}

void write_simulated_parts(json_writer& json, const runner::statistics& wins,
                           const win_parts& won) {
  json.member("total_win", won.total().to_string())
      .member("base_win", won.base.to_string())
      .member("free_spins_win", won.free_spins.to_string())
      .member("rtp", wins.share_of_bet(won.total()))
      .member("base_rtp", wins.share_of_bet(won.base))
      .member("free_spins_rtp", wins.share_of_bet(won.free_spins));
}

void write_exact_parts(json_writer& json, const slots::return_parts& parts) {
  json.member("rtp", parts.total.value)
      .member("base_rtp", parts.base.value)
      .member("free_spins_rtp", parts.free_spins.value)
      .member("rtp_fraction", parts.total.text)
      .member("base_rtp_fraction", parts.base.text)
      .member("free_spins_rtp_fraction", parts.free_spins.text);
}

void write_spread(json_writer& json, const simulation& run) {
  const runner::statistics& wins = run.wins;
  json.key("rtp_interval").one_line_object([&, interval = wins.rtp_interval()] {
    json.member("confidence", 0.95).member("low", interval.low).member("high", interval.high);
  });
  json.member("standard_deviation", wins.standard_deviation())
      .member("hits", wins.hits())
      .member("hit_rate", wins.hit_rate())
      .member("feature_rounds", run.feature_rounds)
      .member("feature_frequency",
              static_cast<double>(run.feature_rounds) / static_cast<double>(wins.rounds()))
      .member("free_spins", run.free_spins)
      .member("capped_rounds", run.capped_rounds)
      .member("lost_to_cap", run.lost_to_cap.total().to_string())
      .member("digest", wins.digest());
  json.key("histogram").objects(wins.histogram(), [&](const runner::histogram_bin& bin) {
    json.member("lowest", bin.lowest).member("highest", bin.highest);
    json.member("rounds", bin.rounds).member("total_win", bin.win.to_string());
  });
  json.key("largest_wins").objects(wins.largest_wins(), [&](runner::round_win kept) {
    json.key("id").digits(kept.id).member("win", kept.win);
  });
  json.key("convergence").objects(run.convergence, [&](convergence_point reached) {
    json.member("rounds", reached.rounds).member("rtp", reached.rtp);
  });
}

void write_comparison(json_writer& json, const runner::comparison& compared) {
  const auto or_null = [](const std::string& value) {
    return value.empty() ? std::nullopt : std::optional{value};
  };
  json.member("matches", compared.matches())
      .member("rtp_was", compared.rtp_was)
      .member("rtp_moved", compared.rtp_now - compared.rtp_was);
  json.key("differences").objects(compared.differences, [&](const runner::difference& changed) {
    json.member("name", changed.name);
    json.member("was", or_null(changed.was)).member("now", or_null(changed.now));
  });
}

void write_split(json_writer& json, const slots::rules& rules, const slots::return_split& split) {
  write_exact_parts(json, split.rtp);
  json.member("feature_frequency", split.feature_frequency.value)
      .member("free_spins_per_round", split.free_spins_per_round.value);
  write_symbols(json, rules, [&](std::size_t id) { write_exact_parts(json, split.symbols[id]); });
}

std::string json_text(const auto&... results) {
  json_writer json{text::json_layout::indented};
  return std::string{json.object([&] { write_members(json, results...); }).end_line().take()};
}

}  // namespace

void write_members(json_writer& json, const slots::game& game, const simulation& run,
                   const std::optional<runner::comparison>& baseline) {
  const runner::statistics& wins = run.wins;
  json.member("game", game.rules().name)
      .member("game_hash", run.game_hash)
      .member("engine", run.engine)
      .member("seeding", run.plan.seeding == runner::seeding::direct ? "direct" : "child");
  json.key("seed").digits(run.plan.seed).key("first").digits(run.plan.first);
  json.member("rounds", wins.rounds()).member("complete", run.complete());
  if (!run.complete()) {
    json.key("next_first").digits(run.plan.first + wins.rounds());
    json.member("rounds_left", run.plan.rounds - wins.rounds());
  }
  json.member("bet", wins.bet()).member("total_bet", wins.total_bet().to_string());
  write_simulated_parts(json, wins, run.paid);
  write_spread(json, run);
  write_symbols(json, game.rules(),
                [&](std::size_t id) { write_simulated_parts(json, wins, run.symbols[id]); });
  json.member("warnings", run.warnings);
  if (baseline) json.key("baseline").one_line_object([&] { write_comparison(json, *baseline); });
}

void write_members(json_writer& json, const slots::game& game,
                   const slots::return_analysis& analysis) {
  json.member("game", game.rules().name)
      .member("game_hash", game_hash(game))
      .member("exact", analysis.exact.has_value());
  if (analysis.exact) return write_split(json, game.rules(), *analysis.exact);
  json.member("rtp", std::nullopt)
      .member("rtp_upper_bound", analysis.upper_bound.value)
      .member("reason", analysis.reason);
  if (!analysis.without_cap) return;
  json.key("without_cap").one_line_object([&] {
    write_split(json, game.rules(), *analysis.without_cap);
  });
}

std::string to_json(const slots::game& game, const simulation& run,
                    const std::optional<runner::comparison>& baseline) {
  return json_text(game, run, baseline);
}

std::string to_json(const slots::game& game, const slots::return_analysis& analysis) {
  return json_text(game, analysis);
}

}  // namespace seedlot::slots_sim
