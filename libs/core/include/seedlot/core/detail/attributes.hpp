#pragma once

#include <seedlot/core/detail/standard.hpp>

#if defined(__GNUC__)
#define SEEDLOT_INLINE [[gnu::always_inline]]
#define SEEDLOT_NOINLINE [[gnu::noinline]]
/// For a function of its arguments alone that is seldom called, so that a caller's engine stays in
/// registers.
#define SEEDLOT_PURE [[gnu::const, gnu::cold]]
#else
#define SEEDLOT_INLINE
#define SEEDLOT_NOINLINE __declspec(noinline)
#define SEEDLOT_PURE
#endif
