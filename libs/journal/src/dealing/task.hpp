#pragma once

#include <atomic>
#include <exception>
#include <utility>

namespace seedlot::journal::detail {

class read_ahead;
class transaction;

/// One request's part in a group's transaction. It belongs to the committing thread while it is
/// queued, and to its caller otherwise.
class task {
 public:
  task() = default;
  task(const task&) = delete;
  task(task&&) = delete;
  task& operator=(const task&) = delete;
  task& operator=(task&&) = delete;
  virtual ~task() = default;

  /// May announce what `apply` is going to read.
  virtual void foresee(read_ahead& /*reads*/, bool /*careful*/) {}

  /// Called again if the transaction has to be repeated, perhaps after an earlier attempt did
  /// commit. Throwing std::invalid_argument, which it may do only before it writes, refuses this
  /// request alone. Any other exception fails the group.
  virtual void apply(transaction& work) = 0;

  [[nodiscard]] bool queued() const noexcept { return queued_.load(std::memory_order_acquire); }
  void set_queued(bool queued) noexcept { queued_.store(queued, std::memory_order_release); }

  void set_error(std::exception_ptr error) noexcept { error_ = std::move(error); }
  [[nodiscard]] bool failed() const noexcept { return error_ != nullptr; }
  void throw_if_failed() const {
    if (failed()) std::rethrow_exception(error_);
  }

 private:
  std::atomic<bool> queued_{false};
  std::exception_ptr error_;
};

}  // namespace seedlot::journal::detail
