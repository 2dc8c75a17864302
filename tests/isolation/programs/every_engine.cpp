#include <seedlot/sim.hpp>

int main(int argc, char** /*argv*/) {
  using namespace seedlot::sim;
  const auto seed = static_cast<std::uint64_t>(argc);
  return static_cast<int>(xoshiro256ss{seed}() + xoshiro256pp{seed}() + splitmix64{seed}() +
                          pcg32{seed}() + pcg64{seed}() + mulberry32{seed}());
}
