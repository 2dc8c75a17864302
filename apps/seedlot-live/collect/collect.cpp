#include "collect.hpp"

namespace seedlot::app {

void source_option::declare(cli::command& command, const std::string& help) {
  command.choice("--scheme", name_, {"generator", "chacha20", "log"}, help);
}

const secure::scheme* source_option::scheme() const {
  if (name_ == "chacha20") return &secure::chacha20();
  if (name_ == "log") return &secure::logged();
  return nullptr;
}

void add_collect_commands(cli::command& program) {
  add_live_draw(program);
  add_live_bytes(program);
}

}  // namespace seedlot::app
