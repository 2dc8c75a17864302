#include <stdexcept>

#include <seedlot/cli/output.hpp>
#include <seedlot/journal.hpp>
#include <seedlot/rounds.hpp>
#include <seedlot/secure/fair.hpp>
#include <seedlot/secure/hex.hpp>
#include <seedlot/slots_live.hpp>

#include "commands.hpp"

namespace seedlot::app {
namespace {

using journal::in_quotes;

struct replay_arguments {
  std::string journal;
  std::string id;
  bool json = false;
};

struct fact {
  std::string_view name;
  std::string value;
  bool number = false;
  /// From the user, so possibly not fit for a terminal.
  bool quoted = false;
};

std::vector<fact> facts_of(const journal::round_record& round) {
  const journal::entry& first = round.entries.front();
  const journal::entry& last = last_step(round);
  std::vector<fact> facts{{"id", first.id, false, true},
                          {"status", std::string{name_of(status_after(last))}},
                          {"time", journal::format_time(first.time)},
                          {"player", first.player, false, true},
                          {"stake", std::to_string(first.stake), true},
                          {"game", first.game, false, true},
                          {"version", secure::to_hex(first.version)},
                          {"scheme", first.scheme, false, true},
                          {"draws", std::to_string(last.draws), true}};
  if (first.scheme == secure::fair_scheme_name) {
    facts.push_back({"commitment", secure::to_hex(first.seal)});
    facts.push_back({"client_seed", first.client_seed, false, true});
    facts.push_back({"nonce", std::to_string(first.nonce), true});
    if (round.server_seed) facts.push_back({"server_seed", *round.server_seed, false, true});
  } else if (!last.material.empty()) {
    facts.push_back(
        {first.scheme == secure::logged().name() ? "log" : "key", secure::to_hex(last.material)});
  }
  return facts;
}

void print_round_json(cli::output& out, const journal::round_record& round,
                      const slots_live::replayed_round& replayed) {
  std::string json = "{";
  for (const fact& each : facts_of(round)) {
    json += each.number ? fmt::format("\"{}\":{}", each.name, each.value)
                        : journal::json_member(each.name, each.value);
    json += ',';
  }
  if (replayed.reels) {
    rounds::append_json_fields(json, *replayed.reels, replayed.spins, rounds::detail_level::brief);
  } else {
    json += fmt::format("\"win\":{}", last_step(round).win);
  }
  json += fmt::format(R"(,"verdict":"{}",{},"entries":[)", name_of(replayed.report.verdict),
                      journal::json_member("explanation", replayed.report.explanation));
  for (const journal::entry& record : round.entries) json += to_json(record) + ',';
  json.back() = ']';
  out.print("{}}}\n", json);
}

void print_entry_text(cli::output& out, const journal::entry& record) {
  out.print("\nStep {} is entry {}: {} at {}, win {}\n", record.step, record.sequence,
            name_of(record.kind), journal::format_time(record.time), record.win);
  if (record.step != 0 && record.stake != 0) out.print("  stake    {} more\n", record.stake);
  if (!record.input.empty()) out.print("  input    {}\n", in_quotes(record.input));
  if (!record.outcome.empty()) out.print("  outcome  {}\n", in_quotes(record.outcome));
  if (!record.reason.empty()) out.print("  reason   {}\n", in_quotes(record.reason));
}

void print_round_text(cli::output& out, const journal::round_record& round,
                      const slots_live::replayed_round& replayed) {
  for (const fact& each : facts_of(round)) {
    if (each.value.empty()) continue;
    out.print("{:13}{}\n", each.name, each.quoted ? in_quotes(each.value) : each.value);
  }
  if (replayed.reels) out.print("\n{}", rounds::text(*replayed.reels, replayed.spins));
  for (const journal::entry& record : round.entries) {
    if (!replayed.reels || record.step != 0) print_entry_text(out, record);
  }
  if (replayed.reels) return out.write("\nThe replay matches the record.\n");
  out.print("\nNot confirmed by a replay: {}.\n", replayed.report.explanation);
}

}  // namespace

void add_replay_command(cli::command& program) {
  auto command = program.subcommand(
      "replay", "Show a recorded round, and play a slot round again from the journal alone",
      {"seedlot replay rounds.db bet-1", "seedlot-live replay rounds.db bet-1 --json"},
      "The exit status is 1 if the round was edited or replays differently.");
  auto& given = command.keep<replay_arguments>();
  command.positional("JOURNAL", given.journal, journal_help).required();
  command.positional("ID", given.id, "the round's id").required();
  command.flag("--json", given.json, "print JSON");
  command.run([&given] {
    const auto round = journal::reader{given.journal}.find_round(given.id);
    if (!round) {
      throw std::invalid_argument{fmt::format(
          "the journal has no round '{}'; `export` lists rounds by player and time", given.id)};
    }
    const slots_live::replayed_round replayed = slots_live::replay(*round);
    cli::output out;
    (given.json ? print_round_json : print_round_text)(out, *round, replayed);
    out.finish();
    using enum journal::replay_verdict;
    const journal::replay_verdict verdict = replayed.report.verdict;
    return verdict == edited || verdict == other_outcome ? cli::check_failed : cli::done;
  });
}

}  // namespace seedlot::app
