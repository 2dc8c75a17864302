#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <seedlot/commands/command.hpp>

namespace seedlot::commands {

/// The arguments that say where rounds get their random numbers.
struct seeding_options {
  void declare(command& command);

  std::optional<std::uint64_t> seed;
  std::optional<std::string> engine;
  bool direct = false;
};

}  // namespace seedlot::commands
