/* xoshiro256** 1.0 for C99: a simulation generator, never for live games.
 *
 * Each function returns 0, or -1 if a pointer is null, the state is all zero or n is 0.
 * After a failure neither *rng nor *out has changed. */
#ifndef LFRNG_H
#define LFRNG_H

#ifdef SEEDLOT_PRODUCTION
#error "This target links seedlot::production, so it must not use lfrng, a simulation engine."
#endif

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Copying the struct copies the position. */
typedef struct {
  uint64_t s[4];
} LfRng;

/* Sets the state to the first four SplitMix64 outputs of the seed. */
int lf_rng_seed(LfRng* rng, uint64_t seed);

int lf_rng_next_u64(LfRng* rng, uint64_t* out);

/* A uniform integer in [0, n): the first word that is not below 2^64 mod n, modulo n. */
int lf_rng_next_range(LfRng* rng, uint64_t n, uint64_t* out);

#ifdef __cplusplus
}
#endif

#endif
