#pragma once

#include <cstdio>
#include <cstdlib>

#include <seedlot/core/detail/standard.hpp>

#if defined(__cpp_exceptions)
#include <stdexcept>
#endif

namespace seedlot::detail {

// A program may hold files built with exceptions and files built without, and the linker keeps
// either's copy of an inline function. Both must behave alike, so a file with exceptions leaves
// its way of throwing here for the others.
inline void (*throw_refusal)(const char* message) = nullptr;

#if defined(__cpp_exceptions)
inline namespace with_exceptions {
/// Throws std::invalid_argument.
[[noreturn]] inline void refuse(const char* message) { throw std::invalid_argument(message); }
inline const bool refusals_throw = (throw_refusal = refuse, true);
}  // namespace with_exceptions
#else
inline namespace without_exceptions {
/// Ends the program with the message, unless another of its files can throw.
[[noreturn]] inline void refuse(const char* message) {
  if (throw_refusal != nullptr) throw_refusal(message);
  std::fprintf(stderr, "seedlot: %s\n", message);
  std::abort();
}
}  // namespace without_exceptions
#endif

constexpr void require(bool condition, const char* message) {
  if (!condition) [[unlikely]] {
    refuse(message);
  }
}

}  // namespace seedlot::detail
