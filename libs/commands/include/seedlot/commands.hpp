// Command lines, and the subcommands that both programs have. It holds no random generator.
#pragma once

#include <seedlot/core/detail/standard.hpp>

#include <seedlot/commands/command.hpp>
#include <seedlot/commands/journal.hpp>
#include <seedlot/commands/report_writer.hpp>
