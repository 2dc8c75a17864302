#include "commands.hpp"

#include <seedlot/sim/engines.hpp>

namespace seedlot::app {

void seeding_options::declare(cli::command& command) {
  command.option("--seed", "S", seed, "from 0 to 2^64 - 1; round I draws from its child stream I");
  std::string engines;
  for (const std::string_view name : sim::engine_names) {
    engines += engines.empty() ? std::string{name} + " (the default)" : ", " + std::string{name};
  }
  command.option("--engine", "E", engine, engines);
  command.flag("--direct-seeding", direct,
               "seed the engine with the round's id; --seed is not used");
}

void add_slots_commands(cli::command& program) {
  add_simulate(program);
  add_round(program);
  add_rtp(program);
}

}  // namespace seedlot::app
