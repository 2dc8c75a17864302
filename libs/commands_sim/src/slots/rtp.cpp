#include <seedlot/commands_sim.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots_sim/reports.hpp>

namespace seedlot::commands {
namespace {

struct rtp_options {
  std::string game;
  bool json = false;
};

}  // namespace

void add_rtp(command& program) {
  auto rtp = program.subcommand("rtp", "Work out a game's exact return to player",
                                {"seedlot rtp game.toml"});
  auto& given = rtp.keep<rtp_options>();
  rtp.positional("GAME", given.game, "the game file").required();
  rtp.flag("--json", given.json, "print JSON");
  rtp.run([&given] {
    const slots::game game = slots::load_game(given.game);
    const slots::return_analysis analysis = slots::exact_return(game);
    report_writer{{.json = given.json}}.write(slots_sim::report_of(game, analysis));
    return exit_status::done;
  });
}

}  // namespace seedlot::commands
