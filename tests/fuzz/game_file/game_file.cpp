// The game file with inline reels. What loads is written out again, rated and played.

#include <random>
#include <stdexcept>

#include <seedlot/slots.hpp>
#include <seedlot/testing/fuzzing.hpp>

namespace {

using namespace seedlot;
using testing::must;

void check_round(const slots::game& game, const slots::game& tabulated, std::uint64_t seed) {
  std::mt19937_64 source{seed};
  std::mt19937_64 same_source = source;
  std::size_t spins = 0;
  const slots::credits win = slots::play(game, source, [&](const slots::spin_event& spin) {
    if (++spins > 200) throw std::range_error("too slow for a fuzzer");
    slots::credits explained = 0;
    for (const auto& won : slots::explain(game, spin.stops, spin.free).wins) explained += won.win;
    explained *= spin.free ? game.rules().free_spins.multiplier : 1;
    must(spin.win == explained || (spin.win < explained && game.rules().max_win),
         "a spin pays its wins, up to the cap");
  });
  must(win <= game.ceiling(), "no round passes the cap");
  must(win == slots::play(tabulated, same_source).win, "tables change no win");
}

}  // namespace

void seedlot::testing::fuzz(std::string_view input) {
  const slots::game game = slots::parse_game(input);
  const std::string text = slots::canonical_text(game);
  try {
    must(slots::canonical_text(slots::parse_game(text)) == text, "the canonical text is stable");
  } catch (const std::invalid_argument&) {
    must(false, "the canonical text loads");
  }
  const slots::return_analysis analysis = slots::exact_return(game);
  must(analysis.exact.has_value() == analysis.reason.empty(), "a return is exact or has a reason");
  const slots::game tabulated = game.tabulated(300);
  try {
    for (std::uint64_t seed = 0; seed < 4; ++seed) check_round(game, tabulated, seed);
  } catch (const std::range_error&) {
    // A round may be too long, or win more than 64 bits hold.
  }
}
