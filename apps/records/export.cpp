#include <sys/stat.h>

#include <cstdlib>
#include <memory>
#include <stdexcept>

#include <seedlot/cli/output.hpp>
#include <seedlot/journal.hpp>

#include "commands.hpp"

namespace seedlot::app {
namespace {

struct export_arguments {
  std::string journal;
  journal::selection wanted;
  std::optional<std::string> from;
  std::optional<std::string> before;
  std::string format = "jsonl";
  std::string output;
};

void refuse_to_overwrite_journal(const export_arguments& given) {
  struct stat output {};
  // The side files are beside the journal's own file, not beside a link to it.
  const std::unique_ptr<char, void (*)(void*)> file{::realpath(given.journal.c_str(), nullptr),
                                                    std::free};
  if (!file || ::stat(given.output.c_str(), &output) != 0) return;
  for (const char* suffix : {"", "-wal", "-shm"}) {
    struct stat part {};
    if (::stat((std::string{file.get()} + suffix).c_str(), &part) == 0 &&
        part.st_dev == output.st_dev && part.st_ino == output.st_ino) {
      throw std::invalid_argument{given.output + " is the journal itself; export to another file"};
    }
  }
}

}  // namespace

void add_export_command(cli::command& program) {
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
    refuse_to_overwrite_journal(given);
    cli::output out{given.output};
    using enum journal::export_format;
    export_entries(records, given.wanted, given.format == "csv" ? csv : json_lines,
                   [&](std::string_view line) { out.write(line); });
    out.finish();
    return cli::done;
  });
}

}  // namespace seedlot::app
