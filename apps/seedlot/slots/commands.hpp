#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <seedlot/cli/command.hpp>

namespace seedlot::app {

/// The arguments that say where rounds get their random numbers.
struct seeding_options {
  void declare(cli::command& command);

  std::optional<std::uint64_t> seed;
  std::optional<std::string> engine;
  bool direct = false;
};

void add_simulate(cli::command& program);
void add_round(cli::command& program);
void add_rtp(cli::command& program);

}  // namespace seedlot::app
