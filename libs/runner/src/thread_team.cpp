#include "thread_team.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include <fmt/format.h>

#ifdef __linux__
#include <sched.h>
#endif

namespace seedlot::runner {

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

namespace detail {

thread_team::thread_team(const job& work, unsigned threads)
    : job_(work),
      threads_(threads == 0 ? default_threads() : threads),
      leaf_(std::max<std::uint64_t>(work.leaf_rounds(), 1)),
      stretch_rounds_(leaf_) {
  if (threads <= max_threads) return;
  throw std::invalid_argument(
      fmt::format("a run takes at most {} threads, not {}", max_threads, threads));
}

// A stretch is a whole node of the merge tree, so its size cannot change the result. Stretches
// shrink towards the end, so that the threads finish together.
std::optional<thread_team::stretch> thread_team::claim(const std::atomic<bool>* stop) {
  const std::lock_guard lock{mutex_};
  if (unclaimed_ == 0 || failure_ || (stop != nullptr && *stop)) return std::nullopt;
  std::uint64_t size = std::min(stretch_rounds_, std::bit_floor(unclaimed_ / threads_));
  if (next_ != 0) size = std::min(size, next_ & (0 - next_));
  size = std::max(size, leaf_);
  const stretch claimed{next_, std::min(size - next_ % size, unclaimed_), size};
  next_ += claimed.count;
  unclaimed_ -= claimed.count;
  return claimed;
}

void thread_team::fail(std::uint64_t first) {
  const std::lock_guard lock{mutex_};
  if (failure_ && failed_stretch_ <= first) return;
  failure_ = std::current_exception();
  failed_stretch_ = first;
}

void thread_team::work(merge_tree& tree, const options& how, bool reports) {
  using namespace std::chrono_literals;
  while (const std::optional<stretch> claimed = claim(how.stop)) {
    try {
      const auto began = std::chrono::steady_clock::now();
      std::unique_ptr<partial> total = job_.play(claimed->first, claimed->count);
      const auto took = std::chrono::steady_clock::now() - began;

      std::unique_lock lock{mutex_};
      const std::uint64_t size = claimed->node_size;
      tree.add({claimed->first / size * size, size, std::move(total)});
      if (size == stretch_rounds_ && took < 15ms && size < std::uint64_t{1} << 40) {
        stretch_rounds_ *= 2;
      }
      if (size == stretch_rounds_ && took > 100ms && size > leaf_) stretch_rounds_ /= 2;
      const std::uint64_t played = played_ += claimed->count;
      lock.unlock();
      if (reports && how.progress) how.progress(played);
    } catch (...) {
      fail(claimed->first);
    }
  }
}

std::uint64_t thread_team::play(std::uint64_t first, std::uint64_t count, merge_tree& tree,
                                const options& how) {
  next_ = first;
  unclaimed_ = count;
  played_ = 0;
  {
    std::vector<std::jthread> others;
    try {
      while (others.size() + 1 < std::min<std::uint64_t>(threads_, count / leaf_ + 1)) {
        others.emplace_back([&] { work(tree, how, false); });
      }
    } catch (const std::system_error&) {
      // The system allows no more threads, and those that started give the same result.
    }
    work(tree, how, true);
  }
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  return played_;
}

}  // namespace detail
}  // namespace seedlot::runner
