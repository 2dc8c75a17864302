#include <native/background.hpp>

namespace seedlot::node {
namespace {

struct background_task {
  std::function<answer()> job;
  answer result = {};
  std::exception_ptr failure = {};
  napi_deferred promise = nullptr;
  napi_async_work work = nullptr;
};

void run_on_pool(napi_env /*env*/, void* data) {
  auto& task = *static_cast<background_task*>(data);
  try {
    task.result = std::exchange(task.job, nullptr)();
  } catch (...) {
    task.failure = std::current_exception();
  }
}

void settle_on_loop(napi_env env, napi_status status, void* data) {
  const std::unique_ptr<background_task> task{static_cast<background_task*>(data)};
  napi_delete_async_work(env, task->work);
  napi_value result = nullptr;
  try {
    check(status);
    if (task->failure) std::rethrow_exception(task->failure);
    if (task->result) result = task->result(env);
  } catch (...) {
    napi_reject_deferred(env, task->promise, error_for(env, std::current_exception()));
    return;
  }
  if (result == nullptr) napi_get_undefined(env, &result);
  napi_resolve_deferred(env, task->promise, result);
}

}  // namespace

napi_value in_background(napi_env env, std::function<answer()> job) {
  auto task = std::make_unique<background_task>(background_task{std::move(job)});
  napi_value promise = nullptr;
  check(napi_create_promise(env, &task->promise, &promise));
  check(napi_create_async_work(env, nullptr, to_js(env, std::string_view{"seedlot"}), run_on_pool,
                               settle_on_loop, task.get(), &task->work));
  check(napi_queue_async_work(env, task->work));
  static_cast<void>(task.release());
  return promise;
}

}  // namespace seedlot::node
