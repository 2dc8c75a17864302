#include <lfrng.h>

int main(void) {
  LfRng rng = {{1, 2, 3, 4}};
  uint64_t pocket = 0;
  return lf_rng_next_range(&rng, 37, &pocket);
}
