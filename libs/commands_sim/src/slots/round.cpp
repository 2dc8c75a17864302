#include <seedlot/commands_sim.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots/show_round.hpp>
#include <seedlot/slots_sim/simulate.hpp>
#include <seedlot/text/output.hpp>
#include <seedlot/text/quoting.hpp>

#include "seeding_options.hpp"

namespace seedlot::commands {
namespace {

struct round_options {
  std::string game;
  seeding_options seeding;
  std::uint64_t id = 0;
  bool json = false;
};

int show_round(const round_options& given) {
  const seeding_options& seeding = given.seeding;
  if (!seeding.seed && !seeding.direct) {
    throw std::invalid_argument("--seed is required: give the seed of the run that had this round");
  }
  const slots::game game = slots::load_game(given.game);
  const runner::plan plan{
      .seed = seeding.seed.value_or(0),
      .seeding = seeding.direct ? runner::seeding::direct : runner::seeding::child};
  const slots::round_result round = slots_sim::play_round(
      game, plan, given.id, seeding.engine.value_or(std::string{slots_sim::default_engine}));

  text::output out;
  if (given.json) {
    text::json_writer json{out};
    json.object([&] {
      json.key("id").digits(given.id);
      slots::write_round(json, game, round, slots::detail_level::full);
    });
    json.end_line();
  } else {
    out.print("{}, round {}\n\n{}", text::printable(game.rules().name), given.id,
              slots::round_text(game, round));
  }
  out.finish();
  return exit_status::done;
}

}  // namespace

void add_round(command& program) {
  auto round = program.subcommand("round", "Show one simulated round, spin by spin",
                                  {"seedlot round game.toml --seed 42 --id 1337"});
  auto& given = round.keep<round_options>();
  round.positional("GAME", given.game, "the game file").required();
  given.seeding.declare(round);
  round.option("--id", "I", given.id, "the round's id").required();
  round.flag("--json", given.json, "print JSON");
  round.run([&given] { return show_round(given); });
}

}  // namespace seedlot::commands
