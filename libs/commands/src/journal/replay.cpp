#include <stdexcept>
#include <variant>

#include <seedlot/commands/journal.hpp>
#include <seedlot/journal.hpp>
#include <seedlot/secure/fair.hpp>
#include <seedlot/slots/show_round.hpp>
#include <seedlot/slots_live.hpp>
#include <seedlot/text/hex.hpp>
#include <seedlot/text/json.hpp>
#include <seedlot/text/output.hpp>

namespace seedlot::commands {
namespace {

using journal::in_quotes;

struct replay_arguments {
  std::string journal;
  std::string id;
  bool json = false;
};

struct round_fact {
  std::string_view name;
  std::variant<std::string, std::int64_t> value;
  /// From the user, so possibly not fit for a terminal.
  bool quoted = false;
};

std::vector<round_fact> facts_of(const journal::round_record& round) {
  const journal::entry& first = round.entries.front();
  const journal::entry& last = last_step(round);
  std::vector<round_fact> facts{{"id", first.id, true},
                                {"status", std::string{name_of(status_after(last))}},
                                {"time", journal::format_time(first.time)},
                                {"player", first.player, true},
                                {"stake", first.stake},
                                {"game", first.game, true},
                                {"version", text::to_hex(first.version)},
                                {"scheme", first.scheme, true},
                                {"draws", last.draws}};
  if (first.scheme == secure::fair_scheme_name) {
    facts.push_back({"commitment", text::to_hex(first.seal)});
    facts.push_back({"client_seed", first.client_seed, true});
    facts.push_back({"nonce", first.nonce});
    if (round.server_seed) facts.push_back({"server_seed", *round.server_seed, true});
  } else if (!last.material.empty()) {
    facts.push_back(
        {first.scheme == secure::logged().name() ? "log" : "key", text::to_hex(last.material)});
  }
  return facts;
}

void print_round_json(text::output& out, const journal::round_record& round,
                      const slots_live::replayed_round& replayed) {
  text::json_writer json{out};
  json.object([&] {
    for (const round_fact& each : facts_of(round)) {
      if (const auto* const number = std::get_if<std::int64_t>(&each.value)) {
        json.member(each.name, *number);
      } else {
        journal::write_member(json, each.name, std::get<std::string>(each.value));
      }
    }
    if (replayed.reels) {
      slots::write_round(json, *replayed.reels, replayed.spins, slots::detail_level::brief);
    } else {
      json.member("win", last_step(round).win);
    }
    json.member("verdict", name_of(replayed.report.verdict));
    journal::write_member(json, "explanation", replayed.report.explanation);
    write_correction(json, journal::newest_correction(round.entries));
    json.key("entries").array(round.entries,
                              [&](const journal::entry& record) { write_entry(json, record); });
  });
  json.end_line();
}

void print_entry_text(text::output& out, const journal::entry& record) {
  out.print("\nStep {} is entry {}: {} at {}, win {}\n", record.step, record.sequence,
            name_of(record.kind), journal::format_time(record.time), record.win);
  if (record.step != 0 && record.stake != 0) out.print("  stake    {} more\n", record.stake);
  if (!record.input.empty()) out.print("  input    {}\n", in_quotes(record.input));
  if (!record.outcome.empty()) out.print("  outcome  {}\n", in_quotes(record.outcome));
  if (!record.reason.empty()) out.print("  reason   {}\n", in_quotes(record.reason));
}

void print_round_text(text::output& out, const journal::round_record& round,
                      const slots_live::replayed_round& replayed) {
  for (const round_fact& each : facts_of(round)) {
    if (const auto* const number = std::get_if<std::int64_t>(&each.value)) {
      out.print("{:13}{}\n", each.name, *number);
    } else if (const auto& words = std::get<std::string>(each.value); !words.empty()) {
      out.print("{:13}{}\n", each.name, each.quoted ? in_quotes(words) : words);
    }
  }
  if (replayed.reels) out.print("\n{}", slots::round_text(*replayed.reels, replayed.spins));
  for (const journal::entry& record : round.entries) {
    if (!replayed.reels || record.step != 0) print_entry_text(out, record);
  }
  if (const auto corrected = journal::newest_correction(round.entries)) {
    out.print("\nThe win has been corrected to {}.\n", corrected->win);
  }
  if (replayed.reels) return out.write("\nThe replay matches the record.\n");
  out.print("\nNot confirmed by a replay: {}.\n", replayed.report.explanation);
}

}  // namespace

void write_correction(text::json_writer& json, const std::optional<journal::correction>& newest) {
  if (!newest) return;
  json.key("correction").object([&] {
    json.member("number", newest->number).member("win", newest->win);
    journal::write_member(json, "outcome", newest->outcome);
    journal::write_member(json, "reason", newest->reason);
  });
}

void add_replay(command& program) {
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
    text::output out;
    (given.json ? print_round_json : print_round_text)(out, *round, replayed);
    out.finish();
    using enum journal::replay_verdict;
    const journal::replay_verdict verdict = replayed.report.verdict;
    return verdict == edited || verdict == other_outcome ? exit_status::check_failed
                                                         : exit_status::done;
  });
}

}  // namespace seedlot::commands
