// Work that leaves the event loop free.
#pragma once

#include <atomic>
#include <functional>
#include <thread>

#include <native/value.hpp>

namespace seedlot::node {

/// Makes a finished job's JavaScript result, back on the event loop. Empty for undefined.
using answer = std::function<Napi::Value(Napi::Env)>;

/// Runs `job` on Node's thread pool, and returns a promise of its answer or its exception.
/// The job must own all that it uses, and is destroyed on the pool too.
[[nodiscard]] Napi::Value in_background(Napi::Env env, std::function<answer()> job);

/// A job that may run for hours, on a thread of its own. It cannot use the pool, for which Node
/// waits before it ends a worker or tells an addon so.
class long_job {
 public:
  /// As `in_background`. The job must return soon after `stop` is set, which also happens when
  /// this worker ends. Call it once for each object.
  [[nodiscard]] static Napi::Value start(Napi::Env env, const std::shared_ptr<long_job>& self,
                                         std::function<answer()> job);
  void stop_and_wait();

  std::atomic<bool> stop = false;

 private:
  std::thread thread_;
};

}  // namespace seedlot::node
