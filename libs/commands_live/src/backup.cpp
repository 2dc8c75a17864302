#include <seedlot/commands_live.hpp>
#include <seedlot/journal.hpp>
#include <seedlot/text/json.hpp>
#include <seedlot/text/output.hpp>

namespace seedlot::commands {
namespace {

struct copy_arguments {
  std::string journal;
  std::string copy;
  bool json = false;
};

void print_restoration_json(text::output& out, const journal::restoration& done) {
  text::json_writer json{out};
  json.object([&] {
    json.member("last_kept", done.last_kept.text())
        .member("receipt", done.head.text())
        .member("retired_seeds", done.retired_seeds)
        .member("cancelled", done.cancelled);
  });
  json.end_line();
}

void print_restoration_text(text::output& out, const journal::restoration& done) {
  out.print("The copy is fit to deal from.\n\nlast kept         {}\nreceipt           {}\n",
            done.last_kept.text(), done.head.text());
  out.print("retired seeds     {}\ncancelled rounds  {}\n", done.retired_seeds,
            done.cancelled.size());
  for (const std::string& id : done.cancelled) out.print("  {}\n", journal::in_quotes(id));
  out.write(
      "\nWhat was dealt after the last kept entry is not on record here. Check those ids, and the\n"
      "cancelled rounds, against your wallet before you take bets.\n");
}

}  // namespace

void add_backup(command& program) {
  auto command = program.subcommand(
      "backup", "Copy an SQLite journal, consistently and privately, while dealers carry on",
      {"seedlot-live backup rounds.db monday.db"},
      "The copy holds the journal's secrets. For PostgreSQL, use pg_dump.");
  auto& given = command.keep<copy_arguments>();
  command.positional("JOURNAL", given.journal, "the journal's file").required();
  command.positional("COPY", given.copy, "a file that does not exist yet").required();
  command.flag("--json", given.json, "print JSON");
  command.run([&given] {
    const journal::receipt head = journal::backup(given.journal, given.copy);
    text::output out;
    if (given.json) {
      text::json_writer json{out};
      json.object([&] { json.member("entries", head.sequence).member("receipt", head.text()); });
      json.end_line();
    } else {
      out.print("entries  {}\nreceipt  {}\n", head.sequence, head.text());
    }
    out.finish();
    return exit_status::done;
  });
}

void add_restore(command& program) {
  auto command = program.subcommand(
      "restore", "Make a copy of a journal fit to deal from",
      {"seedlot-live restore monday.db", "seedlot-live restore postgresql://dealer@db/restored"},
      "It cancels every open round and reveals every active server seed, since players may have "
      "seen them after the copy was made. Never run it on the journal that is in use.");
  auto& given = command.keep<copy_arguments>();
  command.positional("COPY", given.copy, "the copy's file, or its postgresql:// address")
      .required();
  command.flag("--json", given.json, "print JSON");
  command.run([&given] {
    const journal::restoration done = journal::restore(given.copy);
    text::output out;
    (given.json ? print_restoration_json : print_restoration_text)(out, done);
    out.finish();
    return exit_status::done;
  });
}

}  // namespace seedlot::commands
