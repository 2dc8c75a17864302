#include <seedlot/journal/dealer.hpp>

#include <stdexcept>

#include "commit_queue.hpp"
#include "step_task.hpp"

namespace seedlot::journal {
namespace {

const dealer_options& with_scheme(const dealer_options& options) {
  if (options.scheme == nullptr) throw std::invalid_argument{"the dealer's scheme is null"};
  return options;
}

}  // namespace

pending::pending(std::shared_ptr<detail::commit_queue> queue,
                 std::shared_ptr<detail::step_task> task, const game& rules)
    : queue_{std::move(queue)}, task_{std::move(task)}, rules_{&rules} {
  try {
    task_->start(rules);
    queue_->push(task_);
  } catch (...) {
    task_->set_error(std::current_exception());
  }
}

bool pending::advance() {
  if (!task_) throw std::logic_error{"this step has been moved from"};
  if (finished_ || task_->queued()) return finished_;
  if (!task_->failed() && task_->wants_game()) {
    try {
      task_->run(*rules_);
      queue_->push(task_);
      return false;
    } catch (...) {
      task_->set_error(std::current_exception());
    }
  }
  finished_ = true;
  return true;
}

result pending::get() const {
  if (!task_ || !finished_) {
    throw std::logic_error{"a step has no result until advance() has returned true"};
  }
  task_->throw_if_failed();
  return task_->answer(queue_->journal_id());
}

dealer::dealer(std::string_view address, const dealer_options& options)
    : queue_{std::make_shared<detail::commit_queue>(address, with_scheme(options))},
      scheme_{options.scheme} {}

result dealer::play(bet request, const game& rules) {
  pending step = start_play(std::move(request), rules);
  finish({&step, 1});
  return step.get();
}

std::vector<pending> dealer::play_batch(std::span<const bet> requests, const game& rules) {
  std::vector<pending> steps;
  steps.reserve(requests.size());
  for (const bet& request : requests) steps.push_back(start_play(request, rules));
  finish(steps);
  return steps;
}

result dealer::decide(decision request, const game& rules) {
  pending step = start_decision(std::move(request), rules);
  finish({&step, 1});
  return step.get();
}

pending dealer::start_play(bet request, const game& rules) {
  return {queue_, detail::make_deal_task(std::move(request), *scheme_), rules};
}

pending dealer::start_decision(decision request, const game& rules) {
  return {queue_, detail::make_decision_task(std::move(request), *scheme_), rules};
}

void dealer::commit() { queue_->drain(); }

void dealer::finish(std::span<pending> steps) {
  for (const pending& step : steps) {
    if (step.queue_ != queue_) throw std::invalid_argument{"a step belongs to another dealer"};
  }
  for (;;) {
    bool all_finished = true;
    for (pending& step : steps) all_finished = step.advance() && all_finished;
    if (all_finished) return;
    commit();
  }
}

}  // namespace seedlot::journal
