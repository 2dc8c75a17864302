#include "commit_queue.hpp"

#include <utility>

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

commit_queue::commit_queue(std::string_view address, const dealer_options& options)
    : writer_{address, options} {}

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
  awaited->turn.wait(lock, [&] { return awaited->written || !writing_; });
  if (!awaited->written) write_gathered(lock);
}

void commit_queue::perform(std::function<void(transaction&)> body) {
  const auto member = std::make_shared<function_task>(std::move(body));
  push(member);
  drain();
  member->throw_if_failed();
}

void commit_queue::write_gathered(std::unique_lock<std::mutex>& lock) {
  const std::shared_ptr<group> ours = std::exchange(gathering_, std::make_shared<group>());
  writing_ = ours;
  lock.unlock();

  writer_.write(ours->members);
  for (const auto& member : ours->members) member->set_queued(false);
  ours->members.clear();

  lock.lock();
  ours->written = true;
  writing_.reset();
  const std::shared_ptr<group> next = gathering_;
  lock.unlock();
  next->turn.notify_one();  // first, so that the store is busy again while the others wake
  ours->turn.notify_all();
}

}  // namespace seedlot::journal::detail
