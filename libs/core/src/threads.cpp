#include <seedlot/core/threads.hpp>

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace seedlot {

// A launcher or a container may allow fewer processors than the machine has.
unsigned default_threads() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&allowed));
  }
#endif
  return std::clamp(std::thread::hardware_concurrency(), 1U, max_threads);
}

void detail::run_team(unsigned size, void (*call)(const void*, unsigned), const void* work) {
  // With both policies a member runs in `get` if the system has no thread to give.
  std::vector<std::future<void>> others;
  for (unsigned member = 1; member < size; ++member) {
    others.push_back(std::async(std::launch::async | std::launch::deferred, call, work, member));
  }
  call(work, 0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace seedlot
