// The addon's entry point, which runs once on each thread that loads it.

#include <native/package.hpp>

namespace seedlot::node {
namespace {

Napi::Object export_functions(Napi::Env env, Napi::Object exports) {
  exports.Set("live", is_live);
  for (const auto list : {draw_functions, law_functions, sampling_functions, package_functions}) {
    for (const function& each : list()) {
      const auto guarded = [run = each.run](const Napi::CallbackInfo& arguments) {
        try {
          return run({arguments.Env(), arguments});
        } catch (...) {
          throw current_error(arguments.Env());
        }
      };
      exports.Set(each.name, Napi::Function::New(env, guarded, each.name));
    }
  }
  return exports;
}

}  // namespace

NODE_API_MODULE(seedlot, export_functions)

}  // namespace seedlot::node
