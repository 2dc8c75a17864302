#include "commands.hpp"

namespace seedlot::app {

void add_records_commands(cli::command& program) {
  add_replay_command(program);
  add_verify_command(program);
  add_export_command(program);
}

}  // namespace seedlot::app
