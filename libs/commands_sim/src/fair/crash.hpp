#pragma once

#include <seedlot/commands/command.hpp>

namespace seedlot::commands {

void add_fair_crash(command& fair);

}  // namespace seedlot::commands
