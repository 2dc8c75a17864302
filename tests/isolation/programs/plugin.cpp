#include <seedlot/sim/rng.hpp>

// The seed is a constant, so the optimiser can reduce the whole engine to one number.
extern "C" std::uint64_t spin() { return seedlot::sim::rng{42}(); }
