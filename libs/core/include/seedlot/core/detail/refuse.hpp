#pragma once

#if defined(__cpp_exceptions)
#include <stdexcept>
#else
#include <cstdio>
#include <cstdlib>
#endif

namespace seedlot::detail {

// The two forms have different symbols, so one program can hold code of both kinds.
#if defined(__cpp_exceptions)
inline namespace throwing {
/// Throws std::invalid_argument.
[[noreturn]] inline void refuse(const char* message) { throw std::invalid_argument(message); }
}  // namespace throwing
#else
inline namespace terminating {
/// Ends the program with the message.
[[noreturn]] inline void refuse(const char* message) {
  std::fprintf(stderr, "seedlot: %s\n", message);
  std::abort();
}
}  // namespace terminating
#endif

constexpr void require(bool condition, const char* message) {
  if (!condition) [[unlikely]] {
    refuse(message);
  }
}

}  // namespace seedlot::detail
