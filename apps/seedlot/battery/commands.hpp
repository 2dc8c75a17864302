#pragma once

#include <seedlot/cli/command.hpp>

namespace seedlot::app {

void add_test(cli::command& program);
void add_test_outcomes(cli::command& program);
void add_evidence(cli::command& program);

}  // namespace seedlot::app
