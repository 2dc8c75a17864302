// Compiles as it stands. With MISUSE defined, each function makes one mistake instead.

#include <seedlot/secure/fair_games.hpp>
#include <seedlot/secure/generator.hpp>
#include <seedlot/secure/scheme.hpp>
#include <seedlot/sim/pcg.hpp>

namespace secure = seedlot::secure;

void pay_out(secure::live_stream& round);

#ifdef MISUSE
void seeds() { secure::generator source{42}; }
void rolls(seedlot::sim::pcg32& source) { (void)secure::fair::dice(source); }
void pays(secure::replayed_stream& round) { pay_out(round); }
#else
void seeds() { secure::generator source{}; }
void rolls(secure::live_stream& source) { (void)secure::fair::dice(source); }
void pays(secure::live_stream& round) { pay_out(round); }
#endif
