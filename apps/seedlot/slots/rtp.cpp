#include <seedlot/cli/output.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots_sim/json.hpp>

#include "commands.hpp"
#include "summary.hpp"

namespace seedlot::app {
namespace {

struct rtp_options {
  std::string game;
  bool json = false;
};

std::string rtp_text(const slots::game& game, const slots::return_analysis& analysis) {
  const std::string title = game.rules().name + "\n\n";
  if (analysis.exact) {
    return title + facts_text(exact_facts(*analysis.exact)) +
           table_text(exact_symbols(game.rules(), *analysis.exact));
  }
  return title + fmt::format(
                     "The return cannot be given exactly: {}.\n"
                     "It is at most {:.6f}%. `seedlot simulate` estimates it, with the cap.\n",
                     analysis.reason, 100 * analysis.upper_bound.value);
}

}  // namespace

void add_rtp(cli::command& program) {
  auto rtp = program.subcommand("rtp", "Work out a game's exact return to player",
                                {"seedlot rtp game.toml"});
  auto& given = rtp.keep<rtp_options>();
  rtp.positional("GAME", given.game, "the game file").required();
  rtp.flag("--json", given.json, "print JSON");
  rtp.run([&given] {
    const slots::game game = slots::load_game(given.game);
    const slots::return_analysis analysis = slots::exact_return(game);
    cli::output out;
    out.write(given.json ? slots_sim::to_json(game, analysis) : rtp_text(game, analysis));
    out.finish();
    return cli::done;
  });
}

}  // namespace seedlot::app
