// What a lab's evidence will hold, checked before anything is written.
#pragma once

#include <string>
#include <vector>

#include <seedlot/battery/outcomes.hpp>
#include <seedlot/evidence.hpp>

namespace seedlot::evidence {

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

}  // namespace seedlot::evidence
