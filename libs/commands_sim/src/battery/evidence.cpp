
#include <seedlot/commands_sim.hpp>
#include <seedlot/evidence.hpp>
namespace seedlot::commands {
namespace {

int run_evidence(const evidence::request& given) {
  const evidence::record gathered = evidence::gather(given);
  report_writer{}.write(report_of(gathered));
  if (gathered.worst() == evidence::outcome::error) return exit_status::error;
  return gathered.worst() == evidence::outcome::fail ? exit_status::check_failed
                                                     : exit_status::done;
}

}  // namespace

void add_evidence(command& program) {
  auto command =
      program.subcommand("evidence", "Gather what a test lab asks for into a new folder",
                         {"seedlot evidence submission --game game.toml --binary server",
                          "seedlot evidence submission --draw 0..36 --draw-distinct 1..80x20"},
                         "Every step runs once. A failure stays in the folder and exits with 1.");
  auto& given = command.keep<evidence::request>();
  command.positional("FOLDER", given.folder, "a new or empty folder").required();
  command.option("--game", "GAME", given.games, "a game file: its return, and its reels' ranges");
  command.option("--draw", "LO..HI[xK]", given.draws_with_replacement,
                 "collect draws of K selections with replacement");
  command.option("--draw-distinct", "LO..HIxK", given.draws_without_replacement,
                 "collect draws of K selections without replacement");
  command.option("--binary", "FILE", given.binaries, "a production binary to check and checksum");
  command.option("--live", "PROGRAM", given.live,
                 "the seedlot-live to run (the one beside seedlot)");
  command.choice("--scheme", given.scheme, {"chacha20", "log", "generator"},
                 "what seedlot-live draws from");
  command.option("--bytes", "N", given.bytes, "the size of the raw sample (12500000)");
  command.option("--draws", "N", given.draws, "the draws in each scaled sample (1e6)");
  command.option("--rounds", "N", given.rounds, "the rounds to simulate of each game (1e8)");
  command.option("--seed", "S", given.seed, "the simulations' seed (1)");
  command.run([&given] { return run_evidence(given); });
}

}  // namespace seedlot::commands
