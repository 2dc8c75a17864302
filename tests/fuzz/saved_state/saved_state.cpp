#include <seedlot/sim/engines.hpp>
#include <seedlot/sim/saved_state.hpp>
#include <seedlot/testing/fuzzing.hpp>

namespace seedlot::testing {
namespace {

template <class Engine>
void restore_as(std::string_view input) {
  const auto restored = sim::try_restore<Engine>(input);
  must(restored ? input.find(sim::save(*restored.engine)) != input.npos : !restored.error.empty(),
       "only what was saved restores, and a refusal says why");
}

}  // namespace

void fuzz(std::string_view input) {
  restore_as<sim::rng>(input);
  restore_as<sim::pcg64>(input);
  restore_as<sim::mulberry32>(input);
}

}  // namespace seedlot::testing
