#include "commit_queue.hpp"

#include <future>
#include <utility>
#include <vector>

namespace seedlot::journal::detail {
namespace {

class function_task final : public task {
 public:
  explicit function_task(std::function<void(transaction&)> body) : body_{std::move(body)} {}
  void apply(transaction& work) override { body_(work); }

 private:
  std::function<void(transaction&)> body_;
};

}  // namespace

/// Happens once. Unlike a condition variable, it wakes its waiters without queueing them on a lock.
class event {
 public:
  void announce() { promise_.set_value(); }
  void wait() const { future_.wait(); }

 private:
  std::promise<void> promise_;
  std::shared_future<void> future_ = promise_.get_future();
};

struct commit_queue::group {
  std::vector<std::shared_ptr<task>> members;
  bool has_leader = false;
  /// For the next group's leader, who is woken first so that the store is not left idle.
  event store_free;
  event written;
};

commit_queue::commit_queue(std::string_view address, const dealer_options& options)
    : writer_{address, options}, gathering_{std::make_shared<group>()} {}

commit_queue::~commit_queue() {
  if (!gathering_->members.empty()) writer_.write(gathering_->members);
}

void commit_queue::push(std::shared_ptr<task> member) {
  const std::lock_guard lock{mutex_};
  gathering_->members.emplace_back(std::move(member))->set_queued(true);
}

void commit_queue::drain() {
  std::unique_lock lock{mutex_};
  const std::shared_ptr<group> awaited = gathering_->members.empty() ? writing_ : gathering_;
  if (!awaited) return;
  const bool leading = !std::exchange(awaited->has_leader, true);
  const std::shared_ptr<group> before = leading ? writing_ : nullptr;
  lock.unlock();

  if (!leading) return awaited->written.wait();
  if (before) before->store_free.wait();
  lead(*awaited);
}

void commit_queue::perform(std::function<void(transaction&)> body) {
  const auto member = std::make_shared<function_task>(std::move(body));
  push(member);
  drain();
  member->throw_if_failed();
}

void commit_queue::lead(group& ours) {
  {
    auto next = std::make_shared<group>();
    const std::lock_guard lock{mutex_};
    writing_ = std::exchange(gathering_, std::move(next));
  }
  writer_.write(ours.members);
  for (const auto& member : ours.members) member->set_queued(false);
  ours.members.clear();
  {
    const std::lock_guard lock{mutex_};
    writing_.reset();
  }
  ours.store_free.announce();
  ours.written.announce();
}

}  // namespace seedlot::journal::detail
