// The subcommands that read a journal. Each call adds the one that it is named for.
#pragma once

#include <seedlot/commands/command.hpp>
#include <seedlot/journal/round.hpp>
#include <seedlot/text/json.hpp>

namespace seedlot::commands {

inline constexpr const char* journal_help = "the journal's file, or its postgresql:// address";

void add_replay(command& program);
void add_verify(command& program);
void add_export(command& program);

/// Writes the member "correction", if there is one.
void write_correction(text::json_writer& json, const std::optional<journal::correction>& newest);

}  // namespace seedlot::commands
