// The commands that read a journal. Both programs have them.
#pragma once

#include <seedlot/cli/command.hpp>

namespace seedlot::app {

inline constexpr const char* journal_help = "the journal's file, or its postgresql:// address";

void add_export_command(cli::command& program);
void add_replay_command(cli::command& program);
void add_verify_command(cli::command& program);

}  // namespace seedlot::app
