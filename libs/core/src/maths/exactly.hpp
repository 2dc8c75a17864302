#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#if defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)
#include <xmmintrin.h>
#endif

namespace seedlot::detail {

// The floating-point control register, and its bits that flush subnormal numbers to zero.
#if defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)
inline constexpr std::uint64_t flush_bits = 0x8040;
inline std::uint64_t read_control() { return _mm_getcsr(); }
inline void write_control(std::uint64_t control) { _mm_setcsr(static_cast<unsigned>(control)); }
#elif defined(__aarch64__)
inline constexpr std::uint64_t flush_bits = 1 << 24 | 1;
inline std::uint64_t read_control() {
  std::uint64_t control;
  asm volatile("mrs %0, fpcr" : "=r"(control));
  return control;
}
inline void write_control(std::uint64_t control) { asm volatile("msr fpcr, %0" : : "r"(control)); }
#else
inline constexpr std::uint64_t flush_bits = 0;
inline std::uint64_t read_control() { return 0; }
inline void write_control(std::uint64_t /*control*/) {}
#endif

/// Calls `work(context)` with flushing off. The call goes through a pointer so that no arithmetic
/// can be moved across the change of mode.
void call_unflushed(void (*work)(void*), void* context);

/// Returns `work()`, computed with subnormal numbers even if this thread flushes them to zero, as
/// it does in a program linked with -ffast-math. Asking costs a few nanoseconds.
template <class Work>
auto exactly(Work work) {
  if ((read_control() & flush_bits) == 0) [[likely]] {
    return work();
  }
  if constexpr (std::is_void_v<decltype(work())>) {
    call_unflushed([](void* context) { (*static_cast<Work*>(context))(); }, &work);
  } else {
    std::pair<Work*, std::optional<decltype(work())>> call{&work, std::nullopt};
    call_unflushed(
        [](void* context) {
          auto& [function, result] = *static_cast<decltype(call)*>(context);
          result.emplace((*function)());
        },
        &call);
    return *std::move(call.second);
  }
}

}  // namespace seedlot::detail
