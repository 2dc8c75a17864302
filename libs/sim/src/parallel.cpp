#include <seedlot/sim/parallel.hpp>

#include <algorithm>
#include <future>
#include <thread>

namespace seedlot::sim::detail {

std::size_t threads_for(std::uint64_t words, unsigned threads) {
  seedlot::detail::require(threads <= max_threads, "the number of threads must be at most 1024");
  // Starting a thread and finding its place in the stream cost as much as this many words.
  constexpr std::uint64_t least_per_thread = 1 << 17;
  if (words < 2 * least_per_thread) return 1;
  if (threads == 0) threads = std::clamp(std::thread::hardware_concurrency(), 1U, max_threads);
  return static_cast<std::size_t>(std::min<std::uint64_t>(threads, words / least_per_thread));
}

void run_tasks(std::size_t count, void (*task)(void*, std::size_t), void* context) {
  // With both policies a task runs in `get` if the system has no thread to give.
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < count; ++i) {
    others.push_back(std::async(std::launch::async | std::launch::deferred, task, context, i));
  }
  task(context, 0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace seedlot::sim::detail
