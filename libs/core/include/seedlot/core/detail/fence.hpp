#pragma once

namespace seedlot::detail {

/// Returns x, hidden from the optimiser. Inline code gets the user's flags; an operation whose
/// operands and result are fenced is rounded on its own, never fused or reordered.
[[nodiscard]] inline double fence(double x) {
#if defined(__GNUC__) && defined(__SSE2_MATH__)
  asm("" : "+x"(x));
#elif defined(__GNUC__) && defined(__aarch64__)
  asm("" : "+w"(x));
#else
  const volatile double stored = x;
  x = stored;
#endif
  return x;
}

}  // namespace seedlot::detail
