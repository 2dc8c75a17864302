#include "local_run.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace seedlot::runner::detail {

local_run::local_run(const job& work, unsigned threads)
    : job_(work),
      threads_(seedlot::detail::team_size(threads)),
      leaf_(std::max<std::uint64_t>(work.leaf_rounds(), 1)),
      stretch_rounds_(leaf_) {}

// A stretch is a whole node of the merge tree, so its size cannot change the result. Stretches
// shrink towards the end, so that the threads finish together.
std::optional<local_run::stretch> local_run::claim(const std::atomic<bool>* stop) {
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

void local_run::fail(std::uint64_t first) {
  const std::lock_guard lock{mutex_};
  if (failure_ && failed_stretch_ <= first) return;
  failure_ = std::current_exception();
  failed_stretch_ = first;
}

void local_run::work(merge_tree& tree, const options& how, bool reports) {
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

std::uint64_t local_run::play(std::uint64_t first, std::uint64_t count, merge_tree& tree,
                              const options& how) {
  next_ = first;
  unclaimed_ = count;
  played_ = 0;
  seedlot::detail::run_team(seedlot::detail::team_size(threads_, count / leaf_ + 1),
                            [&](unsigned member) { work(tree, how, member == 0); });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  return played_;
}

}  // namespace seedlot::runner::detail
