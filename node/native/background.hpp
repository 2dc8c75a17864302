// Work that leaves the event loop free.
#pragma once

#include <functional>

#include <native/value.hpp>

namespace seedlot::node {

/// Makes a finished job's JavaScript result, back on the event loop. Empty for undefined.
using answer = std::function<Napi::Value(Napi::Env)>;

/// Runs `job` on Node's thread pool, and returns a promise of its answer or its exception.
/// The job must own all that it uses, and is destroyed on the pool too.
[[nodiscard]] Napi::Value in_background(Napi::Env env, std::function<answer()> job);

}  // namespace seedlot::node
