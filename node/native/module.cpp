// The addon's entry point, which runs once on each thread that loads it.

#include <native/package.hpp>

namespace seedlot::node {
namespace {

void throw_current(napi_env env) { napi_throw(env, error_for(env, std::current_exception())); }

napi_value dispatch(napi_env env, napi_callback_info info) {
  try {
    call made;
    made.env = env;
    std::size_t count = made.arguments.size();
    void* called = nullptr;
    check(napi_get_cb_info(env, info, &count, made.arguments.data(), nullptr, &called));
    return reinterpret_cast<decltype(function::run)>(called)(made);
  } catch (...) {
    throw_current(env);
    return nullptr;
  }
}

napi_value exports_for(napi_env env) {
  record exports{env};
  exports.set("live", is_live);
  for (const auto list : {draw_functions, law_functions, sampling_functions, package_functions}) {
    for (const function& each : list()) {
      napi_value made = nullptr;
      check(napi_create_function(env, each.name, NAPI_AUTO_LENGTH, dispatch,
                                 reinterpret_cast<void*>(each.run), &made));
      exports.set(each.name, made);
    }
  }
  return exports.done();
}

}  // namespace
}  // namespace seedlot::node

NAPI_MODULE_INIT() {
  try {
    return seedlot::node::exports_for(env);
  } catch (...) {
    seedlot::node::throw_current(env);
    return exports;
  }
}
