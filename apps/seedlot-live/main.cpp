#include <seedlot/commands_live.hpp>

int main(int argc, char** argv) {
  using namespace seedlot::commands;
  return run_program(
      {.name = "seedlot-live",
       .summary = "Unpredictable draws and recorded rounds. It takes no seed and holds no "
                  "simulation engine.",
       .examples = {"seedlot-live draw int 0 36 -n 10",
                    "seedlot-live play game.toml --journal rounds.db --id bet-1"},
       .subcommands = {add_live_draw, add_live_bytes, add_play, add_replay, add_verify, add_export,
                       add_backup, add_restore}},
      argc, argv);
}
