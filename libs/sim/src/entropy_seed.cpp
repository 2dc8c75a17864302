#include <cerrno>
#include <system_error>

#include <seedlot/sim/rng.hpp>

#if defined(_WIN32)
#include <random>
#else
#include <sys/random.h>
#include <unistd.h>
#endif

namespace seedlot::sim {

std::uint64_t rng::entropy_seed() {
#if defined(_WIN32)
  std::random_device device;
  return next_word(device);
#else
  std::uint64_t seed = 0;
  if (getentropy(&seed, sizeof seed) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot get a seed from the system");
  }
  return seed;
#endif
}

}  // namespace seedlot::sim
