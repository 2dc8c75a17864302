// One game function, simulated, then dealt and replayed under every kind of stream.
// It links both sides to show them together; live_table.cpp is what a production program looks
// like.

#include <cmath>
#include <cstdio>
#include <string>

#include <seedlot/keyed_pcg32.hpp>
#include <seedlot/secure.hpp>
#include <seedlot/sim.hpp>

#include "craps.hpp"

namespace secure = seedlot::secure;

namespace {

bool simulation_matches_theory() {
  constexpr int rounds = 200'000;
  const seedlot::sim::rng root{42};
  int wins = 0;
  for (int round = 0; round < rounds; ++round) {
    auto source = root.split(round);
    wins += play_craps(source).won ? 1 : 0;
  }
  const double rate = static_cast<double>(wins) / rounds;
  std::printf("%-14s wins %.4f of rounds; theory says %.4f\n", "simulated", rate, 244.0 / 495);
  return std::abs(rate - 244.0 / 495) < 0.005;
}

bool replay_matches(std::string_view name, pass_line_bet dealt, secure::replayed_stream stream) {
  const bool same = play_craps(stream) == dealt;
  stream.finish();
  std::printf("%-14s %s on roll %d; the replay %s\n", std::string{name}.c_str(),
              dealt.won ? "won" : "lost", dealt.rolls, same ? "agrees" : "differs");
  return same;
}

bool deals_and_replays(const secure::scheme& scheme) {
  secure::live_stream live = scheme.deal();
  const pass_line_bet dealt = play_craps(live);
  return replay_matches(scheme.name(), dealt, scheme.replay(live.material(), live.draws()));
}

bool deals_and_replays_provably_fair() {
  const auto seed = secure::server_seed::generate();
  const secure::digest published = seed.commitment();
  secure::live_stream live = secure::deal_fair(seed, "the player's own words", 0);
  const pass_line_bet dealt = play_craps(live);

  const std::string_view revealed = seed.reveal();
  return secure::commitment_of(revealed) == published &&
         replay_matches(secure::fair_scheme_name, dealt,
                        secure::replay_fair(revealed, "the player's own words", 0, live.draws()));
}

}  // namespace

int main() {
  const bool all_agree = simulation_matches_theory() && deals_and_replays(secure::chacha20()) &&
                         deals_and_replays(secure::logged()) &&
                         deals_and_replays(seedlot::keyed_pcg32::scheme()) &&
                         deals_and_replays_provably_fair();
  return all_agree ? 0 : 1;
}
