// The subcommands that read a journal. Each call adds the one that it is named for.
#pragma once

#include <seedlot/commands/command.hpp>

namespace seedlot::commands {

inline constexpr const char* journal_help = "the journal's file, or its postgresql:// address";

void add_replay(command& program);
void add_verify(command& program);
void add_export(command& program);

}  // namespace seedlot::commands
