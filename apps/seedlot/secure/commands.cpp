#include "commands.hpp"

namespace seedlot::app {

void add_secure_commands(cli::command& program) {
  add_fair(program);
  add_isolation(program);
}

}  // namespace seedlot::app
