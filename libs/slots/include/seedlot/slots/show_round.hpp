// One round of a reel game, for a person or a program to read.
#pragma once

#include <string>

#include <seedlot/slots/game.hpp>
#include <seedlot/slots/play.hpp>
#include <seedlot/text/json.hpp>

namespace seedlot::slots {

/// Each spin's stops, window and wins, then the round's win. Ends with a new line.
[[nodiscard]] std::string round_text(const game& played, const round_result& round);

enum class detail_level {
  brief,  ///< A spin has `stops` and `win`.
  full,   ///< And `free`, `multiplier`, `awarded`, `window` and `wins`.
};

/// Writes the members `win` and `spins` into an object that the caller has begun.
void write_round(text::json_writer& json, const game& played, const round_result& round,
                 detail_level level);

}  // namespace seedlot::slots
