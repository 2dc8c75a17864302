#include <seedlot/commands/journal.hpp>
#include <seedlot/journal.hpp>
#include <seedlot/text/output.hpp>

namespace seedlot::commands {
namespace {

struct export_arguments {
  std::string journal;
  journal::selection wanted;
  std::optional<std::string> from;
  std::optional<std::string> before;
  std::string format = "jsonl";
  std::string output;
};

}  // namespace

void add_export(command& program) {
  auto command = program.subcommand(
      "export", "Write a journal's entries as JSON Lines or CSV",
      {"seedlot export rounds.db --player p-17 --from 2027-01-31 --before 2027-02-01",
       "seedlot-live export rounds.db --format csv -o rounds.csv"},
      "A TIME is 2027-01-31, 2027-01-31T18:30:00Z or 2027-01-31T19:30+01:00; without an offset it "
      "is UTC.");
  auto& given = command.keep<export_arguments>();
  command.positional("JOURNAL", given.journal, journal_help).required();
  command.option("--player", "PLAYER", given.wanted.player, "only this player's entries");
  command.option("--from", "TIME", given.from, "only entries at or after this time");
  command.option("--before", "TIME", given.before, "only entries before this time");
  command.flag("--open", given.wanted.open_only, "only the first entry of each open round");
  command.choice("--format", given.format, {"jsonl", "json", "csv"}, "json is JSON Lines too");
  command.option("-o,--output", "FILE", given.output, "write here, not to standard output");
  command.run([&given] {
    if (given.from) given.wanted.from = journal::parse_time(*given.from);
    if (given.before) given.wanted.before = journal::parse_time(*given.before);
    journal::reader records{given.journal};
    text::output out{given.output};
    using enum journal::export_format;
    export_entries(records, given.wanted, given.format == "csv" ? csv : json_lines,
                   [&](std::string_view line) { out.write(line); });
    out.finish();
    return exit_status::done;
  });
}

}  // namespace seedlot::commands
