// Reading, replaying, verifying and copying a journal.

#include <native/background.hpp>
#include <secure/native/live.hpp>
#include <seedlot/journal/backup.hpp>
#include <seedlot/journal/time.hpp>
#include <seedlot/journal/verify.hpp>
#include <seedlot/secure/hex.hpp>
#include <seedlot/slots_live.hpp>

namespace seedlot::node {
namespace {

Napi::Value entry_to_js(Napi::Env env, const journal::entry& entry) {
  return record{env}
      .set("id", entry.id)
      .set("kind", name_of(entry.kind))
      .set("step", entry.step)
      .set("sequence", entry.sequence)
      .set("time", journal::format_time(entry.time))
      .set("game", entry.game)
      .set("gameHash", secure::to_hex(entry.version))
      .set("player", entry.player)
      .set("stake", entry.stake)
      .set("win", entry.win)
      .set("draws", entry.draws)
      .set("input", entry.input)
      .set("outcome", entry.outcome)
      .set("reason", entry.reason)
      .done();
}

Napi::Value entries_to_js(Napi::Env env, const std::vector<journal::entry>& entries) {
  return list_of(env, entries, [&](const journal::entry& each) { return entry_to_js(env, each); });
}

Napi::Value report_to_js(Napi::Env env, const journal::replay_report& report) {
  return record{env}
      .set("verdict", name_of(report.verdict))
      .set("explanation", report.explanation)
      .done();
}

/// findRound(address, id). A game file's round is also replayed, since that runs no JavaScript.
Napi::Value find_round(const call& given) {
  return in_background(
      given.env,
      [address = given[0].path("the journal"), id = given[1].text("the round's id")]() -> answer {
        auto found = journal::reader{address}.find_round(id);
        if (!found) return {};
        const auto round = std::make_shared<journal::round_record>(std::move(*found));
        return [round, report = journal::replay(*round, slots_live::rulebook())](Napi::Env env) {
          return record{env}
              .set("handle", round)
              .set("entries", entries_to_js(env, round->entries))
              .set("status", name_of(status_after(last_step(*round))))
              .set("report", report_to_js(env, report))
              .done();
        };
      });
}

/// replay(round, game, hook)
Napi::Value replay_round(const call& given) {
  const auto round = given[0].shared<journal::round_record>();
  const journal::rulebook book{.games = {given[1].object<journal::game>()}};
  const game_host host{given[2]};
  return report_to_js(given.env, journal::replay(*round, book));
}

Napi::Value list_open_rounds(const call& given) {
  return in_background(given.env, [address = given[0].path("the journal")]() -> answer {
    return [entries = journal::reader{address}.open_rounds()](Napi::Env env) {
      return entries_to_js(env, entries);
    };
  });
}

Napi::Value verdict_to_js(Napi::Env env, const journal::verify_report& report) {
  record made{env};
  made.set("head", report.head.text())
      .set("rounds", report.rounds)
      .set("replayed", report.replayed)
      .set("voided", report.voided)
      .set("sealed", report.sealed)
      .set("chainOnly", report.chain_only)
      .set("corrections", report.corrections);
  if (!report.not_checked.empty()) made.set("notChecked", report.not_checked);
  if (report.fault) {
    made.set("fault", record{env}
                          .set("kind", name_of(report.fault->kind))
                          .set("sequence", report.fault->sequence)
                          .set("id", report.fault->id)
                          .set("explanation", report.fault->explanation)
                          .done());
  }
  return made.done();
}

/// verify(address, mustHold, strict)
Napi::Value verify_journal(const call& given) {
  journal::verify_options options{.strict = given[2].flag("strict")};
  if (given[1].given()) options.must_hold = journal::receipt::parse(given[1].text("mustHold"));
  return in_background(given.env, [address = given[0].path("the journal"), options]() -> answer {
    journal::reader records{address};
    return [report = journal::verify(records, slots_live::rulebook(), options)](Napi::Env env) {
      return verdict_to_js(env, report);
    };
  });
}

/// backup(address, copy)
Napi::Value back_up_journal(const call& given) {
  return in_background(
      given.env,
      [address = given[0].path("the journal"), copy = given[1].path("the copy")]() -> answer {
        return [head = journal::backup(address, copy).text()](Napi::Env env) {
          return to_js(env, head);
        };
      });
}

Napi::Value restore_journal(const call& given) {
  return in_background(given.env, [address = given[0].path("the copy")]() -> answer {
    return [done = journal::restore(address)](Napi::Env env) {
      return record{env}
          .set("lastKept", done.last_kept.text())
          .set("head", done.head.text())
          .set("cancelled", list_of(env, done.cancelled, [](std::string_view id) { return id; }))
          .set("retiredSeeds", done.retired_seeds)
          .done();
    };
  });
}

}  // namespace

functions record_functions() {
  return {{"findRound", find_round},  {"replay", replay_round},    {"openRounds", list_open_rounds},
          {"verify", verify_journal}, {"backup", back_up_journal}, {"restore", restore_journal}};
}

}  // namespace seedlot::node
