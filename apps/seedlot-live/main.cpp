#include <seedlot/cli/command.hpp>

namespace seedlot::app {
void add_collect_commands(cli::command& program);
void add_play_commands(cli::command& program);
void add_records_commands(cli::command& program);
}  // namespace seedlot::app

int main(int argc, char** argv) {
  using namespace seedlot;
  return cli::run_program(
      "seedlot-live",
      "Unpredictable draws and recorded rounds. It takes no seed and holds no simulation engine.",
      {"seedlot-live draw int 0 36 -n 10",
       "seedlot-live play game.toml --journal rounds.db --id bet-1"},
      argc, argv, [](cli::command& program) {
        app::add_collect_commands(program);
        app::add_play_commands(program);
        app::add_records_commands(program);
      });
}
