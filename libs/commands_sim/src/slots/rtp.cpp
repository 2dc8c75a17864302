#include <cmath>

#include <seedlot/commands_sim.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots_sim/json.hpp>
#include <seedlot/text/output.hpp>

#include "summary.hpp"

namespace seedlot::commands {
namespace {

struct rtp_options {
  std::string game;
  bool json = false;
};

std::string rtp_text(const slots::game& game, const slots::return_analysis& analysis) {
  const auto split_text = [&](const slots::return_split& split, const char* label) {
    return facts_text(exact_facts(split, label)) + table_text(exact_symbols(game.rules(), split));
  };
  std::string text = game.rules().name + "\n\n";
  if (analysis.exact) return text + split_text(*analysis.exact, "Exact RTP");
  text += fmt::format(
      "The return cannot be given exactly: {}.\n"
      "It is at most {:.6f}%. `seedlot simulate` estimates it, with the cap.\n",
      analysis.reason, std::ceil(1e8 * analysis.upper_bound.value) / 1e6);
  if (!analysis.without_cap) return text;
  return text + "\nWithout its cap, the game would pay:\n\n" +
         split_text(*analysis.without_cap, "Uncapped RTP");
}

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
    text::output out;
    out.write(given.json ? slots_sim::to_json(game, analysis) : rtp_text(game, analysis));
    out.finish();
    return exit_status::done;
  });
}

}  // namespace seedlot::commands
