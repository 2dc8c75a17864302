// The subcommands that simulate, test and check. Each call adds the one that it is named for.
// A production target cannot link them.
#pragma once

#include <seedlot/core/detail/standard.hpp>

#include <seedlot/commands.hpp>

namespace seedlot::commands {

void add_draw(command& program);
void add_shuffle(command& program);
void add_bytes(command& program);

void add_simulate(command& program);
void add_round(command& program);
void add_rtp(command& program);

void add_test(command& program);
void add_test_outcomes(command& program);
void add_evidence(command& program);

void add_fair(command& program);
void add_isolation(command& program);

}  // namespace seedlot::commands
