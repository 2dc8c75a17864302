// What a lab's evidence will hold, checked before anything is written.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <seedlot/battery/outcomes.hpp>

namespace seedlot::commands::evidence {

struct request {
  std::string folder;
  std::vector<std::string> games;
  /// Each is LO..HI, or LO..HIxK for K selections.
  std::vector<std::string> draws_with_replacement;
  std::vector<std::string> draws_without_replacement;
  std::vector<std::string> binaries;
  std::string live;
  std::string scheme = "chacha20";
  std::uint64_t bytes = 12'500'000;
  std::uint64_t draws = 1'000'000;
  std::uint64_t rounds = 100'000'000;
  std::uint64_t seed = 1;
};

struct planned_game {
  std::string name;
  /// The rules as one self-contained game file.
  std::string text;
};

struct plan {
  request asked;
  /// Absolute paths.
  std::string seedlot;
  std::string live;
  std::vector<std::string> production_binaries;
  /// The programs, the binaries, and every file of every game.
  std::vector<std::string> inputs;

  std::vector<planned_game> games;
  std::vector<battery::outcome_rules> samples;
};

/// Throws if a file cannot be read, or a game, a draw or a size is not valid.
[[nodiscard]] plan make_plan(const request& asked);

}  // namespace seedlot::commands::evidence
