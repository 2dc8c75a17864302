#include <seedlot/runner/plan.hpp>

#include <limits>
#include <stdexcept>

#include <fmt/format.h>

namespace seedlot::runner {

void check_plan(const plan& rounds) {
  constexpr std::uint64_t last_id = std::numeric_limits<std::uint64_t>::max();
  if (rounds.rounds == 0 || rounds.rounds - 1 <= last_id - rounds.first) return;
  throw std::invalid_argument(
      fmt::format("{} rounds from id {} would pass the last id, {}; play fewer or start lower",
                  rounds.rounds, rounds.first, last_id));
}

std::optional<std::string> independence_warning(std::string_view engine_name, const plan& rounds,
                                                double words) {
  if (rounds.seeding == seeding::direct && engine_name.starts_with("pcg")) {
    return fmt::format(
        "{}'s streams for the seeds 0, 1, 2, ... are related, so these rounds are not "
        "independent. Leave out direct seeding, or use xoshiro256ss.",
        engine_name);
  }
  // Every seed of Mulberry32 is a place on one cycle of 2^32 outputs. By a hundredth of it, about
  // one round in fifty already runs over another's draws.
  const double cycles = 2 * words / 0x1p32;
  if (engine_name != "mulberry32" || cycles < 0.01) return std::nullopt;
  return fmt::format(
      "these rounds drew {:.3g} outputs, {:.3g} times mulberry32's whole cycle of 2^32, so their "
      "streams overlap: they are not independent and the interval may be too narrow. Use "
      "xoshiro256ss, whose cycle is 2^256 - 1.",
      2 * words, cycles);
}

}  // namespace seedlot::runner
