// A production program: it links seedlot::production and is checked for isolation after linking.

#include <cstdio>

#include <seedlot/secure.hpp>

#include "craps.hpp"

int main() {
  // Where nothing needs replaying, draw from the generator.
  seedlot::secure::generator source;
  std::printf("seat %d shoots\n", seedlot::uniform_int_distribution<int>{1, 8}(source));

  // A round with a stake gets its own stream. Store its key before showing the outcome, or let
  // seedlot::journal do both.
  auto round = seedlot::secure::chacha20().deal();
  const pass_line_bet bet = play_craps(round);
  std::printf("key %s: %s on roll %d\n", seedlot::secure::to_hex(round.material()).c_str(),
              bet.won ? "won" : "lost", bet.rolls);
}
