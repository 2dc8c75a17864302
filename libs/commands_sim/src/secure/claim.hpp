#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <seedlot/commands/command.hpp>

namespace seedlot::commands {

/// The values in a result as a player types or pastes it: between spaces, commas or semicolons, in
/// any letter case, with or without brackets, trailing zeros or a multiplier's "x".
[[nodiscard]] std::vector<std::string> values_in(std::string_view result);

/// Compares what --expect claims with what was computed, and tells the first difference. Throws
/// std::invalid_argument if they have different numbers of values.
[[nodiscard]] bool claim_holds(std::string_view claimed, std::string_view computed);

void add_fair_crash(command& fair);

}  // namespace seedlot::commands
