// Crash games are committed to by a hash chain: each game's hash gives that of the game before it,
// and the operator publishes the end of the chain before the first game.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <seedlot/secure/sha256.hpp>

namespace seedlot::secure::fair {

/// The published ways from a game's hash and the chain's salt to the multiplier.
enum class crash_formula : std::uint8_t { stake, bustabit };

/// The longest chain that is walked. Published ones have 10 or 100 million games.
inline constexpr std::uint64_t max_chain_length = 1'000'000'000;

/// The multiplier in hundredths, at least 100.
[[nodiscard]] std::uint64_t crash_point(crash_formula formula, const digest& hash,
                                        std::string_view salt);

/// The multiplier of `crash_formula::stake` before it is cut to hundredths, as some verifiers show.
[[nodiscard]] double uncut_stake_crash_point(const digest& hash, std::string_view salt);

/// The hash of the game before: SHA-256 of this one's lowercase hex text.
[[nodiscard]] digest previous_hash(const digest& hash);

/// How many steps of `previous_hash` lead from `hash` to `end`; nothing if `max_steps` do not.
/// Throws std::invalid_argument if `max_steps` is above `max_chain_length`.
[[nodiscard]] std::optional<std::uint64_t> steps_between(const digest& hash, const digest& end,
                                                         std::uint64_t max_steps);

}  // namespace seedlot::secure::fair
