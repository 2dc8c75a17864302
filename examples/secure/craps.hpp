// A game knows only core, so the code that was simulated is the code that ships.
#pragma once

#include <cstdint>

#include <seedlot/core.hpp>

struct pass_line_bet {
  bool won = false;
  int rolls = 0;

  friend bool operator==(const pass_line_bet&, const pass_line_bet&) = default;
};

/// The pass line in craps, which wins 244 times in 495.
pass_line_bet play_craps(seedlot::engine auto& source) {
  pass_line_bet bet;
  const auto roll = [&] {
    ++bet.rolls;
    const std::uint64_t first = seedlot::below(source, 6) + 1;
    return first + seedlot::below(source, 6) + 1;
  };
  const std::uint64_t point = roll();
  if (point == 2 || point == 3 || point == 12) return bet;
  if (point == 7 || point == 11) {
    bet.won = true;
    return bet;
  }
  std::uint64_t sum = roll();
  while (sum != point && sum != 7) sum = roll();
  bet.won = sum == point;
  return bet;
}
