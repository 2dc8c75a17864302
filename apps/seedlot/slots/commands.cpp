#include "commands.hpp"

namespace seedlot::app {

void seeding_options::declare(cli::command& command) {
  command.option("--seed", "S", seed, "from 0 to 2^64 - 1; round I draws from its child stream I");
  command.option(
      "--engine", "E", engine,
      "xoshiro256ss (the default), xoshiro256pp, splitmix64, pcg32, pcg64 or mulberry32");
  command.flag("--direct-seeding", direct,
               "seed the engine with the round's id; --seed is not used");
}

void add_slots_commands(cli::command& program) {
  add_simulate(program);
  add_round(program);
  add_rtp(program);
}

}  // namespace seedlot::app
