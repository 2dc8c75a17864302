// The subcommands that draw from the production generator or look after a journal. Each call adds
// one.
#pragma once

#include <seedlot/core/detail/standard.hpp>

#include <seedlot/commands.hpp>

namespace seedlot::commands {

void add_live_draw(command& program);
void add_live_bytes(command& program);
void add_play(command& program);
void add_backup(command& program);
void add_restore(command& program);

}  // namespace seedlot::commands
