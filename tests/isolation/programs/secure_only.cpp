#include <seedlot/secure/isolation.hpp>
#include <seedlot/secure/scheme.hpp>

// It holds the scanner too, which must not look like an engine.
int main(int /*argc*/, char** argv) {
  const bool clean = seedlot::secure::simulation_engines_in(argv[0]).empty();
  return clean && seedlot::secure::chacha20().deal().draws() == 0 ? 0 : 1;
}
