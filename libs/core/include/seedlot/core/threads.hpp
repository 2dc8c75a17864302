// The one team of threads, which fills, runs and batteries all use.
#pragma once

#include <cstdint>

#include <seedlot/core/detail/refuse.hpp>

namespace seedlot {

/// Asking for more threads than this is refused.
inline constexpr unsigned max_threads = 4096;

/// One for each processor that the process may use. Asking for 0 threads gives this many.
[[nodiscard]] unsigned default_threads();

namespace detail {

/// How many threads to use, if `wanted` are asked for and there is work for `useful`. At least 1.
/// Throws if `wanted` exceeds `max_threads`.
[[nodiscard]] inline unsigned team_size(unsigned wanted, std::uint64_t useful = max_threads) {
  require(wanted <= max_threads, "the number of threads must be at most 4096");
  if (useful <= 1) return 1;
  if (wanted == 0) wanted = default_threads();
  return useful < wanted ? static_cast<unsigned>(useful) : wanted;
}

void run_team(unsigned size, void (*call)(const void*, unsigned), const void* work);

/// Calls `work(member)` for each member below `size`, and returns when all have ended. Member 0
/// runs on this thread, and each other on its own. If the system has no thread for one, it runs
/// here afterwards, so no member may wait for another to start. If members throw, the exception of
/// the lowest comes out.
template <class Work>
void run_team(unsigned size, const Work& work) {
  run_team(
      size, [](const void* erased, unsigned i) { (*static_cast<const Work*>(erased))(i); }, &work);
}

}  // namespace detail
}  // namespace seedlot
