#pragma once

#include <type_traits>

#if defined(SEEDLOT_PRODUCTION)
#error "This target links seedlot::production, so it must not use seedlot's simulation engines."
#endif

/// What `seedlot isolation` looks for, followed by an engine's name.
#define SEEDLOT_MARKER(name) "seedlot-simulation-engine:" name

namespace seedlot::sim::detail {

/// Makes the code around the call refer to the marker, which therefore stays in the binary for as
/// long as that code does, through inlining, LTO, section collection and stripping.
inline void refer_to(const char* marker) {
#if defined(__GNUC__)
  asm volatile("" : : "r"(marker));
#else
  const char* volatile kept = marker;
  (void)kept;
#endif
}

constexpr void leave_marker(const char* marker) {
  if (!std::is_constant_evaluated()) refer_to(marker);
}

}  // namespace seedlot::sim::detail
