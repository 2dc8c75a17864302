// Many rounds of a reel game, or any one of them again.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/runner/options.hpp>
#include <seedlot/runner/plan.hpp>
#include <seedlot/runner/statistics.hpp>
#include <seedlot/slots/play.hpp>

namespace seedlot::slots_sim {

inline constexpr std::string_view default_engine = sim::engine_names.front();

/// Credits won in base spins and in free spins, the latter with their multiplier.
struct win_parts {
  runner::exact_sum base;
  runner::exact_sum free_spins;

  [[nodiscard]] runner::exact_sum total() const {
    runner::exact_sum sum = base;
    sum.merge(free_spins);
    return sum;
  }

  bool operator==(const win_parts&) const = default;
};

/// The return of the run's first so many rounds.
struct convergence_point {
  std::uint64_t rounds;
  double rtp;

  bool operator==(const convergence_point&) const = default;
};

struct simulation {
  runner::plan plan;  ///< As asked for; `wins.rounds()` is fewer if the run was stopped.
  std::string engine;
  std::string game_hash;
  runner::statistics wins;
  win_parts paid = {};
  /// In the order of `rules::symbols`, before the cap: they add up to `paid` and `lost_to_cap`.
  std::vector<win_parts> symbols = {};
  win_parts lost_to_cap = {};
  std::uint64_t capped_rounds = 0;
  std::uint64_t feature_rounds = 0;  ///< Rounds with free spins.
  std::uint64_t free_spins = 0;
  std::vector<convergence_point> convergence = {};  ///< Four points to each doubling.
  std::vector<std::string> warnings = {};

  [[nodiscard]] bool complete() const { return wins.rounds() == plan.rounds; }

  bool operator==(const simulation&) const = default;
};

/// Plays the plan with an engine named as for `sim::engine_name`. `how` changes no result.
/// Throws `std::invalid_argument` before playing, or `runner::round_error`.
[[nodiscard]] simulation simulate(const slots::game& game, const runner::plan& plan,
                                  std::string_view engine = default_engine,
                                  runner::options how = {});

/// One round as `simulate` plays it. The plan's `first` and `rounds` do not matter.
[[nodiscard]] slots::round_result play_round(const slots::game& game, const runner::plan& plan,
                                             std::uint64_t id,
                                             std::string_view engine = default_engine);

}  // namespace seedlot::slots_sim
