/* Ten dice from C: cc dice.c $(pkg-config --cflags --libs lfrng) */

#include <lfrng.h>
#include <stdio.h>

int main(void) {
  LfRng rng;
  if (lf_rng_seed(&rng, 1) != 0) return 1;
  for (int i = 0; i < 10; ++i) {
    uint64_t face;
    if (lf_rng_next_range(&rng, 6, &face) != 0) return 1;
    printf("%d%c", (int)face + 1, i == 9 ? '\n' : ' ');
  }
  return 0;
}
