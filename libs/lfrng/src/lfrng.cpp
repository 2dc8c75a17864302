// Only header code of the engine is used, so this links without the C++ runtime or other parts.

#include <lfrng.h>

#include <seedlot/sim/xoshiro256.hpp>

namespace {

using seedlot::sim::xoshiro256ss;

// Word by word: a wider store would stall the narrower loads of the next call.
void store(const xoshiro256ss& source, LfRng* rng) {
  const auto state = source.state();
  for (int i = 0; i < 4; ++i) rng->s[i] = state[i];
}

template <class Draw>
int draw_into(LfRng* rng, uint64_t* out, Draw draw) {
  if (rng == nullptr || out == nullptr) return -1;
  auto source = xoshiro256ss::from_state({rng->s[0], rng->s[1], rng->s[2], rng->s[3]});
  if (!source) return -1;
  const uint64_t value = draw(*source);
  store(*source, rng);
  *out = value;
  return 0;
}

}  // namespace

// The four outputs are distinct, so seeding cannot give the all-zero state.
int lf_rng_seed(LfRng* rng, uint64_t seed) {
  if (rng == nullptr) return -1;
  store(xoshiro256ss{seed}, rng);
  return 0;
}

int lf_rng_next_u64(LfRng* rng, uint64_t* out) {
  return draw_into(rng, out, [](xoshiro256ss& source) { return source(); });
}

int lf_rng_next_range(LfRng* rng, uint64_t n, uint64_t* out) {
  if (n == 0) return -1;
  return draw_into(rng, out, [n](xoshiro256ss& source) {
    uint64_t word = source();
    while (word < n && word < (0 - n) % n) word = source();  // 2^64 mod n is below n
    return word % n;
  });
}
