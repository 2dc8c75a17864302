#pragma once

#include <seedlot/cli/command.hpp>

namespace seedlot::app {

void add_fair(cli::command& program);
void add_fair_crash(cli::command& fair);
void add_isolation(cli::command& program);

}  // namespace seedlot::app
