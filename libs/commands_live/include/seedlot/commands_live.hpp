// The subcommands that draw from the production generator. Each call adds one.
#pragma once

#include <seedlot/commands.hpp>

namespace seedlot::commands {

void add_live_draw(command& program);
void add_live_bytes(command& program);
void add_play(command& program);

}  // namespace seedlot::commands
