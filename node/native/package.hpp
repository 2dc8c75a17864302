// What the shared half of an addon and a package's own half give each other.
#pragma once

#include <exception>
#include <functional>
#include <vector>

#include <native/block.hpp>
#include <native/value.hpp>
#include <seedlot/core/engine_ref.hpp>

namespace seedlot::node {

/// A function of the addon. It may throw, and returns null for undefined.
struct function {
  const char* name;
  napi_value (*run)(const call&);
};
using functions = std::vector<function>;

functions draw_functions();
functions law_functions();
functions sampling_functions();

/// Calls `use` with the words of a JavaScript source: those left in its block, then its origin's.
void with_source(const value& source, const std::function<void(engine_ref)>& use);

// Each package defines the rest.

functions package_functions();

/// Whether the words are secrets, to be wiped as they are handed out and never mapped ahead.
extern const bool is_live;

/// Calls `use` with the engine that continues where the block's words end.
void with_origin(block& words, const std::function<void(engine_ref)>& use);

/// The `code` of the JavaScript error, or null.
const char* error_code(const std::exception& failure) noexcept;

}  // namespace seedlot::node
