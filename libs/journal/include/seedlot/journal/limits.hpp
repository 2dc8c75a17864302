// Sizes are in bytes. A request past a limit is refused before anything is drawn.
#pragma once

#include <cstddef>
#include <cstdint>

namespace seedlot::journal {

/// A round id, a player reference or a game's name.
inline constexpr std::size_t max_name_size = 200;
/// A round's input, a decision or a reason.
inline constexpr std::size_t max_input_size = std::size_t{64} << 10U;
/// An outcome. A game that returns more has its round voided.
inline constexpr std::size_t max_outcome_size = std::size_t{4} << 20U;
/// The text of a game's definition.
inline constexpr std::size_t max_definition_size = std::size_t{256} << 20U;
/// Decisions in one round, and corrections of one round.
inline constexpr std::int64_t max_steps = 1000;

}  // namespace seedlot::journal
