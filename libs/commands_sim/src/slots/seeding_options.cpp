#include "seeding_options.hpp"

#include <seedlot/sim/engines.hpp>

namespace seedlot::commands {

void seeding_options::declare(command& command) {
  command.option("--seed", "S", seed, "from 0 to 2^64 - 1; round I draws from its child stream I");
  std::string engines;
  for (const std::string_view name : sim::engine_names) {
    engines += engines.empty() ? std::string{name} + " (the default)" : ", " + std::string{name};
  }
  command.option("--engine", "E", engine, engines);
  command.flag("--direct-seeding", direct,
               "seed the engine with the round's id; --seed is not used");
}

}  // namespace seedlot::commands
