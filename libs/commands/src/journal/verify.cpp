#include <seedlot/commands/journal.hpp>
#include <seedlot/journal.hpp>
#include <seedlot/slots_live.hpp>
#include <seedlot/text/json.hpp>
#include <seedlot/text/output.hpp>

namespace seedlot::commands {
namespace {

struct verify_arguments {
  std::string journal;
  std::optional<std::string> head;
  bool strict = false;
  bool json = false;
};

journal::verify_options evidence_from(const std::optional<std::string>& head) {
  if (!head) return {};
  if (head->find(':') != std::string::npos) return {.must_hold = journal::receipt::parse(*head)};
  return {.head = secure::digest::from_hex(*head, "--head")};
}

void print_report_json(text::output& out, const journal::verify_report& report) {
  text::json_writer json{out};
  json.object([&] {
    json.member("verdict", report.fault ? "fail" : "pass");
    if (!report.not_checked.empty()) json.member("not_checked", report.not_checked);
    json.member("rounds", report.rounds)
        .member("replayed", report.replayed)
        .member("void", report.voided)
        .member("sealed", report.sealed)
        .member("chain_only", report.chain_only)
        .member("corrections", report.corrections)
        .member("entries", report.head.sequence)
        .member("head", report.head.hash.hex());
    journal::write_member(json, "receipt", report.head.text());
    if (!report.fault) return;
    json.key("fault").object([&, &fault = *report.fault] {
      json.member("kind", name_of(fault.kind)).member("sequence", fault.sequence);
      journal::write_member(json, "id", fault.id);
      journal::write_member(json, "explanation", fault.explanation);
    });
  });
  json.end_line();
}

void print_report_text(text::output& out, const journal::verify_report& report, bool anchored) {
  if (report.fault) return out.print("FAILED: {}\n", report.fault->explanation);
  if (!report.not_checked.empty()) out.print("NOT FULLY CHECKED: {}.\n", report.not_checked);
  out.print("The chain is intact.\n\nentries      {}\nrounds       {}\n", report.head.sequence,
            report.rounds);
  out.print("  replayed   {}\n", report.replayed);
  const auto count = [&](std::string_view label, std::int64_t number, std::string_view note) {
    if (number != 0) out.print("{:13}{}{}\n", label, number, note);
  };
  count("  void", report.voided, "");
  count("  sealed", report.sealed, " (open, or their server seed is still active)");
  count("  chain only", report.chain_only, " (replay these through the library, with their game)");
  count("corrections", report.corrections, "");
  out.print("head         {}\nreceipt      {}\n", report.head.hash.hex(), report.head.text());
  if (!anchored) {
    out.write(
        "\nOnly --head, with an earlier receipt, can expose a cut tail or a rewritten chain.\n");
  }
}

}  // namespace

void add_verify(command& program) {
  auto command = program.subcommand(
      "verify", "Check a journal's hash chain and replay its slot rounds",
      {"seedlot verify rounds.db", "seedlot-live verify rounds.db --head \"$(cat receipt.txt)\""},
      "The exit status is 1 if the journal fails.");
  auto& given = command.keep<verify_arguments>();
  command.positional("JOURNAL", given.journal, journal_help).required();
  command.option("--head", "HASH", given.head,
                 "an earlier receipt, or just its hash, which the chain must still hold");
  command.flag("--strict", given.strict, "fail if anything could not be checked or replayed");
  command.flag("--json", given.json, "print JSON");
  command.run([&given] {
    journal::verify_options options = evidence_from(given.head);
    options.strict = given.strict;
    journal::reader records{given.journal};
    const journal::verify_report report = verify(records, slots_live::rulebook(), options);
    text::output out;
    if (given.json) {
      print_report_json(out, report);
    } else {
      print_report_text(out, report, given.head.has_value());
    }
    out.finish();
    return report.fault ? exit_status::check_failed : exit_status::done;
  });
}

}  // namespace seedlot::commands
