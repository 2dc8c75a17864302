#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "task.hpp"
#include "writer.hpp"

namespace seedlot::journal::detail {

/// Group commit without a thread of its own. Tasks gather while one group is being written, and
/// one of the callers who wait for them then writes them all.
class commit_queue {
 public:
  commit_queue(std::string_view address, const dealer_options& options);
  commit_queue(const commit_queue&) = delete;
  commit_queue(commit_queue&&) = delete;
  commit_queue& operator=(const commit_queue&) = delete;
  commit_queue& operator=(commit_queue&&) = delete;
  /// Writes what is left, so that no played round goes unrecorded.
  ~commit_queue();

  [[nodiscard]] const std::string& journal_id() const noexcept { return writer_.journal_id(); }

  void push(std::shared_ptr<task> member);

  /// Returns when every task pushed before the call has left the queue.
  void drain();

  /// Runs `body` as a task and waits for its commit. Throws its error.
  void perform(std::function<void(transaction&)> body);

 private:
  struct group {
    std::vector<std::shared_ptr<task>> members;
    std::condition_variable turn;
    bool written = false;
  };

  void write_gathered(std::unique_lock<std::mutex>& lock);

  writer writer_;
  std::mutex mutex_;
  std::shared_ptr<group> gathering_ = std::make_shared<group>();
  /// Null while nothing is being written.
  std::shared_ptr<group> writing_;
};

}  // namespace seedlot::journal::detail
