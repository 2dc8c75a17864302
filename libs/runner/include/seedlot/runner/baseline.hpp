// A run's settings and results in a small file, so that CI notices when they move.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/runner/plan.hpp>
#include <seedlot/runner/statistics.hpp>

namespace seedlot::runner {

inline constexpr int baseline_format = 1;
inline constexpr std::size_t max_baseline_bytes = 1 << 20;

struct baseline {
  std::string game;
  std::string game_hash;  ///< Any text that changes when the game does.
  std::string engine;
  runner::plan plan;
  std::string total_bet;  ///< Totals are in decimal digits, since they can pass 64 bits.
  std::string total_win;
  std::string hits;
  std::string digest;
  /// The game's own named figures, which help to say what changed.
  std::map<std::string, std::string> details;

  [[nodiscard]] double rtp() const;

  bool operator==(const baseline&) const = default;
};

/// The baseline of the rounds in `totals`, which start at `rounds.first`.
[[nodiscard]] baseline make_baseline(std::string game, std::string game_hash,
                                     std::string engine_name, const plan& rounds,
                                     const statistics& totals);

/// JSON, with one value a line.
[[nodiscard]] std::string baseline_text(const baseline& saved);

/// Throws `std::invalid_argument`, naming `origin`, if the text is not a baseline of this format.
[[nodiscard]] baseline parse_baseline(std::string_view text, const std::string& origin);

/// As `parse_baseline`; throws `std::system_error` if the file cannot be read.
[[nodiscard]] baseline load_baseline(const std::string& path);

struct difference {
  std::string name;
  std::string was;  ///< Empty if the baseline lacks this detail.
  std::string now;  ///< Empty if the run lacks it.
};

struct comparison {
  std::vector<difference> differences;
  double rtp_was = 0;
  double rtp_now = 0;

  [[nodiscard]] bool matches() const { return differences.empty(); }
  /// Lines that say what changed and how far the return moved.
  [[nodiscard]] std::string text() const;
};

[[nodiscard]] comparison compare(const baseline& saved, const baseline& now);

}  // namespace seedlot::runner
