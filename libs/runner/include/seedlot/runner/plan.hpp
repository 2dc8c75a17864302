// Which rounds to play, and where each gets its random numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <seedlot/core/engine.hpp>
#include <seedlot/sim/engines.hpp>

namespace seedlot::runner {

enum class seeding {
  child,   ///< Round i draws from `rng{seed}.split(i)`, or another engine with that child's seed.
  direct,  ///< Round i draws from an engine seeded with i. The plan's seed is not used.
};

/// With the engine and the round function, this fixes every result.
struct plan {
  std::uint64_t seed = 0;
  std::uint64_t rounds = 0;
  std::uint64_t first = 0;  ///< The ids are first, first + 1, ..., first + rounds - 1.
  runner::seeding seeding = seeding::child;

  bool operator==(const plan&) const = default;
};

/// The engine of one round, ready for its first draw. Mulberry32 takes the low 32 bits of a child
/// seed, and refuses a directly seeded id of 2^32 or more.
template <engine Engine = sim::rng>
[[nodiscard]] Engine round_engine(const plan& rounds, std::uint64_t id) {
  if (rounds.seeding == seeding::direct) return Engine{id};
  return sim::from_child_seed<Engine>(sim::rng::child_seed_of(rounds.seed, id));
}

/// Throws `std::invalid_argument` if the ids would pass 2^64 - 1.
void check_plan(const plan& rounds);

/// A warning if the rounds, which drew this many 64-bit words in all, are not independent on the
/// named engine: they take up too much of its cycle, or it cannot be seeded with their ids.
[[nodiscard]] std::optional<std::string> independence_warning(std::string_view engine_name,
                                                              const plan& rounds, double words);

}  // namespace seedlot::runner
