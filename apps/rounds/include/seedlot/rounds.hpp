// One round of a reel game as both programs print it.
#pragma once

#include <string>

#include <seedlot/slots/game.hpp>
#include <seedlot/slots/play.hpp>

namespace seedlot::rounds {

/// Each spin's stops, window and wins, then the round's win. Ends with a new line.
[[nodiscard]] std::string text(const slots::game& game, const slots::round_result& round);

enum class detail_level {
  brief,  ///< A spin has `stops` and `win`.
  full,   ///< And `free`, `awarded`, `window` and `wins`.
};

/// Appends `"win":N,"spins":[...]`, on one line, for the caller to put in an object.
void append_json_fields(std::string& out, const slots::game& game, const slots::round_result& round,
                        detail_level level);

}  // namespace seedlot::rounds
