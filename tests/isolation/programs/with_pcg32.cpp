#include <seedlot/keyed_pcg32.hpp>

int main() { return static_cast<int>(seedlot::keyed_pcg32::scheme().deal()() % 2); }
