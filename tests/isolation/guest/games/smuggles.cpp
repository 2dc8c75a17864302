#ifdef CLEAN
int main() {}
#else
#include <seedlot/sim/pcg.hpp>

int main() { return static_cast<int>(seedlot::sim::pcg32{42}() % 2); }
#endif
