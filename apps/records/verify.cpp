#include <seedlot/cli/output.hpp>
#include <seedlot/journal.hpp>
#include <seedlot/slots_live.hpp>

#include "commands.hpp"

namespace seedlot::app {
namespace {

struct verify_arguments {
  std::string journal;
  std::optional<std::string> head;
  bool json = false;
};

journal::verify_options evidence_from(const std::optional<std::string>& head) {
  if (!head) return {};
  if (head->find(':') != std::string::npos) return {.must_hold = journal::receipt::parse(*head)};
  return {.head = secure::digest::from_hex(*head, "--head")};
}

void print_report_json(cli::output& out, const journal::verify_report& report) {
  out.print(R"({{"verdict":"{}","rounds":{},"replayed":{},"void":{},"sealed":{},"chain_only":{},)"
            R"("corrections":{},"entries":{},"head":"{}",{})",
            report.fault ? "fail" : "pass", report.rounds, report.replayed, report.voided,
            report.sealed, report.chain_only, report.corrections, report.head.sequence,
            report.head.hash.hex(), journal::json_member("receipt", report.head.text()));
  if (const auto& fault = report.fault) {
    out.print(R"(,"fault":{{"kind":"{}","sequence":{},{},{}}})", name_of(fault->kind),
              fault->sequence, journal::json_member("id", fault->id),
              journal::json_member("explanation", fault->explanation));
  }
  out.write("}\n");
}

void print_report_text(cli::output& out, const journal::verify_report& report, bool anchored) {
  if (report.fault) return out.print("FAILED: {}\n", report.fault->explanation);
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

void add_verify_command(cli::command& program) {
  auto command = program.subcommand(
      "verify", "Check a journal's hash chain and replay its slot rounds",
      {"seedlot verify rounds.db", "seedlot-live verify rounds.db --head \"$(cat receipt.txt)\""},
      "The exit status is 1 if the journal fails.");
  auto& given = command.keep<verify_arguments>();
  command.positional("JOURNAL", given.journal, journal_help).required();
  command.option("--head", "HASH", given.head,
                 "an earlier receipt, or just its hash, which the chain must still hold");
  command.flag("--json", given.json, "print JSON");
  command.run([&given] {
    const journal::verify_options evidence = evidence_from(given.head);
    journal::reader records{given.journal};
    const journal::verify_report report = verify(records, slots_live::rulebook(), evidence);
    cli::output out;
    if (given.json) {
      print_report_json(out, report);
    } else {
      print_report_text(out, report, given.head.has_value());
    }
    out.finish();
    return report.fault ? cli::check_failed : cli::done;
  });
}

}  // namespace seedlot::app
