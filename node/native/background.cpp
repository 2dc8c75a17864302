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

}  // namespace seedlot::node
