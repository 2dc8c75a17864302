#include <seedlot/cli/command.hpp>

namespace seedlot::app {
void add_streams_commands(cli::command& program);
void add_slots_commands(cli::command& program);
void add_battery_commands(cli::command& program);
void add_records_commands(cli::command& program);
void add_secure_commands(cli::command& program);
}  // namespace seedlot::app

int main(int argc, char** argv) {
  using namespace seedlot;
  return cli::run_program("seedlot",
                          "Reproducible random numbers, game simulation and statistical tests. It "
                          "never deals a live round.",
                          {"seedlot draw normal 175 7 --seed 42 -n 5",
                           "seedlot simulate game.toml --seed 42 --rounds 1e8",
                           "seedlot bytes --seed 42 --count 12500000 | seedlot test -"},
                          argc, argv, [](cli::command& program) {
                            app::add_streams_commands(program);
                            app::add_slots_commands(program);
                            app::add_battery_commands(program);
                            app::add_records_commands(program);
                            app::add_secure_commands(program);
                          });
}
