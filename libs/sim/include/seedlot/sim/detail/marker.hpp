#pragma once

#include <type_traits>

#if defined(SEEDLOT_PRODUCTION)
#error "This target links seedlot::production, so it must not use seedlot's simulation engines."
#endif

/// What `seedlot isolation` looks for, followed by an engine's name.
#define SEEDLOT_MARKER(name) "seedlot-simulation-engine:" name

namespace seedlot::sim::detail {

template <class Value>
inline Value depending_on(const char* marker, Value value) {
#if defined(__GNUC__)
  asm("" : "+r"(value) : "r"(marker));
#else
  const char* volatile kept = marker;
  (void)kept;
#endif
  return value;
}

/// Returns `value`, which the compiler must now believe to depend on the marker. So the marker
/// stays in any binary that uses the value, through inlining, LTO, section collection and
/// stripping.
template <class Value>
[[nodiscard]] constexpr Value marked(const char* marker, Value value) {
  return std::is_constant_evaluated() ? value : depending_on(marker, value);
}

}  // namespace seedlot::sim::detail
