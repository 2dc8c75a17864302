#include <algorithm>

#include <seedlot/commands_live.hpp>
#include <seedlot/journal.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots_live.hpp>
#include <seedlot/text/json.hpp>
#include <seedlot/text/output.hpp>

namespace seedlot::commands {
namespace {

constexpr std::uint64_t rounds_per_commit = 1024;

struct play_arguments {
  std::string game;
  std::string journal;
  std::optional<std::string> id;
  std::uint64_t rounds = 1;
  std::string player;
  std::string scheme = "chacha20";
  std::optional<std::string> head;
  bool json = false;
};

void write_result(text::json_writer& json, const journal::result& shown) {
  json.object([&] {
    json.member("id", shown.id).member("win", shown.win);
    json.key("spins").verbatim(slots_live::spins_in(shown.outcome));
    if (shown.status == journal::round_status::voided)
      journal::write_member(json, "reason", shown.reason);
    json.member("status", name_of(shown.status))
        .member("repeated", shown.repeated)
        .member("receipt", shown.receipt.text());
    write_correction(json, shown.correction);
  });
  json.end_line();
}

void print_result_text(text::output& out, const journal::result& shown) {
  const bool voided = shown.status == journal::round_status::voided;
  out.print("{}  {}{}{}  receipt {}\n", shown.id,
            voided ? "void " + journal::in_quotes(shown.reason) : fmt::format("win {}", shown.win),
            shown.correction ? fmt::format(", corrected to {}", shown.correction->win) : "",
            shown.repeated ? " (already on record)" : "", shown.receipt.text());
}

int play_rounds(const play_arguments& given) {
  const slots::game reels = slots::load_game(given.game);
  const journal::game rules = slots_live::live_game(reels);
  journal::dealer_options options{given.scheme == "log" ? &secure::logged() : &secure::chacha20()};
  if (given.head) options.must_hold = journal::receipt::parse(*given.head);
  journal::dealer house{given.journal, options};

  text::output out;
  text::json_writer json{out};
  int status = exit_status::done;
  std::vector<journal::bet> bets;
  for (std::uint64_t left = given.rounds; left != 0; left -= bets.size()) {
    bets.assign(std::min(left, rounds_per_commit),
                {.player = given.player, .stake = static_cast<std::int64_t>(reels.rules().bet)});
    for (journal::bet& each : bets) each.id = given.id ? *given.id : journal::new_round_id();
    for (const journal::pending& step : house.play_batch(bets, rules)) {
      const journal::result shown = step.get();
      given.json ? write_result(json, shown) : print_result_text(out, shown);
      if (shown.status == journal::round_status::voided) status = exit_status::check_failed;
    }
    out.flush();
  }
  out.finish();
  return status;
}

}  // namespace

void add_play(command& program) {
  auto command = program.subcommand(
      "play", "Deal live rounds of a slot game, showing each only once it is durably recorded",
      {"seedlot-live play game.toml --journal rounds.db --id bet-1",
       "seedlot-live play game.toml --journal postgresql://dealer@db/casino --rounds 1000 --json"},
      "An id that is on record gives its first outcome. The exit status is 1 if a round is void.");
  auto& given = command.keep<play_arguments>();
  command.positional("GAME", given.game, "the game file").required();
  command
      .option("--journal", "JOURNAL", given.journal,
              "a file or a postgresql:// address; the journal is created if there is none")
      .required();
  command.option("--id", "ID", given.id, "the id of one round");
  command
      .option("--rounds", "N", given.rounds,
              "how many rounds, each with a fresh time-ordered id (default 1)")
      .excludes("--id");
  command.option("--player", "PLAYER", given.player, "an opaque reference to the player");
  command.choice("--scheme", given.scheme, {"chacha20", "log"},
                 "record a key for each round, or every draw");
  command.option("--head", "RECEIPT", given.head, "refuse a journal that lacks this receipt");
  command.flag("--json", given.json, "print JSON Lines");
  command.run([&given] { return play_rounds(given); });
}

}  // namespace seedlot::commands
