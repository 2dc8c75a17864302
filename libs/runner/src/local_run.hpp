// Plays a range of rounds on the threads of one process.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>

#include <seedlot/runner/detail/job.hpp>

#include "merge_tree.hpp"

namespace seedlot::runner::detail {

/// Threads claim stretches in the order of their ids and always finish what they claim. So a stop
/// leaves no gap, and every round below a failing one has been tried.
class local_run {
 public:
  local_run(const job& work, unsigned threads);

  [[nodiscard]] unsigned threads() const { return threads_; }

  /// Adds the rounds to `tree` and returns how many were played. Only `how.stop` and
  /// `how.progress` are used.
  std::uint64_t play(std::uint64_t first, std::uint64_t count, merge_tree& tree,
                     const options& how);

 private:
  struct stretch {
    std::uint64_t first;
    std::uint64_t count;
    std::uint64_t node_size;
  };

  std::optional<stretch> claim(const std::atomic<bool>* stop);
  void work(merge_tree& tree, const options& how, bool reports);
  void fail(std::uint64_t first);

  const job& job_;
  unsigned threads_;
  std::uint64_t leaf_;

  std::mutex mutex_;
  std::uint64_t stretch_rounds_;
  std::uint64_t next_ = 0;
  std::uint64_t unclaimed_ = 0;
  std::uint64_t played_ = 0;
  std::exception_ptr failure_;
  std::uint64_t failed_stretch_ = 0;
};

}  // namespace seedlot::runner::detail
