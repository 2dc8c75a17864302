// A game function that is not a template, with exact weighted picks and a shuffle.

#include <array>
#include <cstdio>

#include <seedlot/sim.hpp>

namespace {

void open_chest(seedlot::engine_ref source) {
  static const seedlot::discrete_distribution<std::size_t> loot{70, 25, 5};
  constexpr std::array names{"gold", "potion", "sword"};
  std::array slots{1, 2, 3};
  seedlot::shuffle(slots, source);
  for (const int slot : slots) std::printf("  slot %d: %s\n", slot, names[loot(source)]);
}

}  // namespace

int main() {
  const auto chests = seedlot::sim::rng{42}.split("chests");
  for (const int id : {7, 3, 7}) {  // a chest holds the same whenever it is opened
    std::printf("chest %d\n", id);
    auto source = chests.split(id);
    open_chest(source);
  }
}
