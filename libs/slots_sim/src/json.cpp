#include <seedlot/slots_sim/json.hpp>

#include <cmath>

#include <fmt/format.h>

#include <seedlot/slots/quote.hpp>
#include <seedlot/slots_sim/baseline.hpp>

namespace seedlot::slots_sim {
namespace {

using slots::quote;

// Names and their values, already written as JSON.
using json_members = std::vector<std::pair<const char*, std::string>>;

std::string json_real(double value) {
  return std::isfinite(value) ? fmt::format("{}", value) : "null";
}
std::string json_count(std::uint64_t value) { return std::to_string(value); }
std::string json_word(std::uint64_t value) { return quote(std::to_string(value)); }
std::string json_total(const runner::exact_sum& value) { return quote(value.to_string()); }
std::string json_flag(bool value) { return value ? "true" : "false"; }

std::string json_fields(const json_members& members, const char* between) {
  std::string text;
  for (const auto& member : members) {
    text += fmt::format(R"({}"{}": {})", text.empty() ? "" : between, member.first, member.second);
  }
  return text;
}

std::string json_object(const json_members& members) {
  return '{' + json_fields(members, ", ") + '}';
}

std::string json_document(const json_members& members) {
  return "{\n  " + json_fields(members, ",\n  ") + "\n}\n";
}

// One item a line.
template <class Items, class Write>
std::string json_list(const Items& items, Write write) {
  std::string text;
  for (const auto& item : items) (text += text.empty() ? "[\n    " : ",\n    ") += write(item);
  return text.empty() ? "[]" : text + "\n  ]";
}

void append(json_members& members, const json_members& more) {
  members.insert(members.end(), more.begin(), more.end());
}

// `members_of(id)` for each symbol that pays.
template <class MembersOf>
std::string json_symbols(const slots::rules& rules, MembersOf members_of) {
  std::vector<json_members> rows;
  for (std::size_t id = 0; id < rules.symbols.size(); ++id) {
    if (rules.symbols[id].pays.empty()) continue;
    append(rows.emplace_back(json_members{{"symbol", quote(rules.symbols[id].name)}}),
           members_of(id));
  }
  return json_list(rows, json_object);
}

json_members simulated_parts(const runner::statistics& wins, const win_parts& won) {
  return {{"total_win", json_total(won.total())},
          {"base_win", json_total(won.base)},
          {"free_spins_win", json_total(won.free_spins)},
          {"rtp", json_real(wins.share_of_bet(won.total()))},
          {"base_rtp", json_real(wins.share_of_bet(won.base))},
          {"free_spins_rtp", json_real(wins.share_of_bet(won.free_spins))}};
}

json_members exact_parts(const slots::return_parts& parts) {
  return {{"rtp", json_real(parts.total.value)},
          {"base_rtp", json_real(parts.base.value)},
          {"free_spins_rtp", json_real(parts.free_spins.value)},
          {"rtp_fraction", quote(parts.total.text)},
          {"base_rtp_fraction", quote(parts.base.text)},
          {"free_spins_rtp_fraction", quote(parts.free_spins.text)}};
}

json_members spread_members(const simulation& run) {
  const runner::statistics& wins = run.wins;
  const runner::interval interval = wins.rtp_interval();
  const auto bin = [](const runner::histogram_bin& counted) {
    return json_object({{"lowest", json_count(counted.lowest)},
                        {"highest", json_count(counted.highest)},
                        {"rounds", json_count(counted.rounds)},
                        {"total_win", json_total(counted.win)}});
  };
  const auto large_win = [](runner::round_win kept) {
    return json_object({{"id", json_word(kept.id)}, {"win", json_count(kept.win)}});
  };
  const auto point = [](convergence_point reached) {
    return json_object({{"rounds", json_count(reached.rounds)}, {"rtp", json_real(reached.rtp)}});
  };
  return {{"rtp_interval", json_object({{"confidence", "0.95"},
                                        {"low", json_real(interval.low)},
                                        {"high", json_real(interval.high)}})},
          {"standard_deviation", json_real(wins.standard_deviation())},
          {"hits", json_count(wins.hits())},
          {"hit_rate", json_real(wins.hit_rate())},
          {"feature_rounds", json_count(run.feature_rounds)},
          {"feature_frequency",
           json_real(static_cast<double>(run.feature_rounds) / static_cast<double>(wins.rounds()))},
          {"free_spins", json_count(run.free_spins)},
          {"capped_rounds", json_count(run.capped_rounds)},
          {"lost_to_cap", json_total(run.lost_to_cap.total())},
          {"digest", quote(wins.digest())},
          {"histogram", json_list(wins.histogram(), bin)},
          {"largest_wins", json_list(wins.largest_wins(), large_win)},
          {"convergence", json_list(run.convergence, point)}};
}

std::string json_comparison(const runner::comparison& compared) {
  const auto value = [](const std::string& text) { return text.empty() ? "null" : quote(text); };
  const auto change = [&](const runner::difference& changed) {
    return json_object(
        {{"name", quote(changed.name)}, {"was", value(changed.was)}, {"now", value(changed.now)}});
  };
  return json_object({{"matches", json_flag(compared.matches())},
                      {"rtp_was", json_real(compared.rtp_was)},
                      {"rtp_moved", json_real(compared.rtp_now - compared.rtp_was)},
                      {"differences", json_list(compared.differences, change)}});
}

json_members split_members(const slots::rules& rules, const slots::return_split& split) {
  json_members members = exact_parts(split.rtp);
  append(members, {{"feature_frequency", json_real(split.feature_frequency.value)},
                   {"free_spins_per_round", json_real(split.free_spins_per_round.value)},
                   {"symbols", json_symbols(rules, [&](std::size_t id) {
                      return exact_parts(split.symbols[id]);
                    })}});
  return members;
}

}  // namespace

std::string to_json(const slots::game& game, const simulation& run,
                    const std::optional<runner::comparison>& baseline) {
  const runner::statistics& wins = run.wins;
  json_members members{
      {"game", quote(game.rules().name)},
      {"game_hash", quote(run.game_hash)},
      {"engine", quote(run.engine)},
      {"seeding", quote(run.plan.seeding == runner::seeding::direct ? "direct" : "child")},
      {"seed", json_word(run.plan.seed)},
      {"first", json_word(run.plan.first)},
      {"rounds", json_count(wins.rounds())},
      {"complete", json_flag(run.complete())}};
  if (!run.complete()) {
    members.emplace_back("next_first", json_word(run.plan.first + wins.rounds()));
    members.emplace_back("rounds_left", json_count(run.plan.rounds - wins.rounds()));
  }
  append(members, {{"bet", json_count(wins.bet())}, {"total_bet", json_total(wins.total_bet())}});
  append(members, simulated_parts(wins, run.paid));
  append(members, spread_members(run));
  members.emplace_back("symbols", json_symbols(game.rules(), [&](std::size_t id) {
                         return simulated_parts(wins, run.symbols[id]);
                       }));
  members.emplace_back("warnings", json_list(run.warnings, quote));
  if (baseline) members.emplace_back("baseline", json_comparison(*baseline));
  return json_document(members);
}

std::string to_json(const slots::game& game, const slots::return_analysis& analysis) {
  json_members members{{"game", quote(game.rules().name)},
                       {"game_hash", quote(game_hash(game))},
                       {"exact", json_flag(analysis.exact.has_value())}};
  if (analysis.exact) {
    append(members, split_members(game.rules(), *analysis.exact));
    return json_document(members);
  }
  append(members, {{"rtp", "null"},
                   {"rtp_upper_bound", json_real(analysis.upper_bound.value)},
                   {"reason", quote(analysis.reason)}});
  if (analysis.without_cap) {
    members.emplace_back("without_cap",
                         json_object(split_members(game.rules(), *analysis.without_cap)));
  }
  return json_document(members);
}

}  // namespace seedlot::slots_sim
