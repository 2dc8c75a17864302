#include <native/background.hpp>

namespace seedlot::node {
namespace {

/// A job and its promise.
struct task {
  void run() noexcept {
    try {
      result = std::exchange(job, nullptr)();
    } catch (...) {
      failure = std::current_exception();
    }
  }

  void settle() const {
    const Napi::Env env = promised.Env();
    try {
      if (failure) std::rethrow_exception(failure);
      promised.Resolve(result ? result(env) : env.Undefined());
    } catch (...) {
      promised.Reject(current_error(env).Value());
    }
  }

  Napi::Promise::Deferred promised;
  std::function<answer()> job;
  answer result = {};
  std::exception_ptr failure = {};
};

/// Deletes itself once its promise is settled.
class pool_worker final : public Napi::AsyncWorker {
 public:
  explicit pool_worker(task work) : AsyncWorker(work.promised.Env()), work_(std::move(work)) {}

 private:
  void Execute() override { work_.run(); }
  void OnOK() override { work_.settle(); }

  task work_;
};

}  // namespace

Napi::Value in_background(Napi::Env env, std::function<answer()> job) {
  const Napi::Promise::Deferred promised{env};
  (new pool_worker{{promised, std::move(job)}})->Queue();
  return promised.Promise();
}

// A thread-safe function keeps the event loop alive. Node finalizes it on the loop's thread, when
// the job releases it or when the worker ends.
Napi::Value long_job::start(Napi::Env env, const std::shared_ptr<long_job>& self,
                            std::function<answer()> job) {
  if (self->thread_.joinable()) throw std::logic_error("the job has already started");
  const auto work = std::make_shared<task>(task{Napi::Promise::Deferred{env}, std::move(job)});
  const auto finish = [self, work](Napi::Env) {
    self->stop_and_wait();
    try {
      work->settle();
    } catch (const Napi::Error&) {
      // The worker is ending, and nothing waits for the promise.
    }
  };
  const auto running = Napi::ThreadSafeFunction::New(env, {}, "seedlot", 0, 1, finish);
  try {
    self->thread_ = std::thread{[work, running] {
      work->run();
      running.Release();
    }};
  } catch (...) {
    work->failure = std::current_exception();
    running.Release();
  }
  return work->promised.Promise();
}

void long_job::stop_and_wait() {
  stop = true;
  if (thread_.joinable()) thread_.join();
}

}  // namespace seedlot::node
