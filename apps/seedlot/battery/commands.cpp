#include "commands.hpp"

namespace seedlot::app {

void add_battery_commands(cli::command& program) {
  add_test(program);
  add_test_outcomes(program);
  add_evidence(program);
}

}  // namespace seedlot::app
