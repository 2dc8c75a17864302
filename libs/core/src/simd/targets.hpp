#pragma once

// Which of Highway's targets we compile, and how a call reaches the active one.

#include <seedlot/core/instruction_set.hpp>

#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_BROKEN_EMU128 1   // so that the fallback is always HWY_SCALAR
#define HWY_IS_DEBUG_BUILD 0  // Highway's assertions would need its library
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | SEEDLOT_NEON | HWY_SCALAR))
#include <hwy/detect_compiler_arch.h>

#if HWY_ARCH_ARM_A64
// Every such processor has NEON. This turns off Highway's dispatch to its extensions.
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif

// Releases after 1.0.3 call plain NEON by another name.
#if __has_include(<hwy/timer.h>)
#define SEEDLOT_NEON (HWY_ARCH_ARM_A64 ? HWY_NEON_WITHOUT_AES : 0)
#define SEEDLOT_NEON_NAMESPACE N_NEON_WITHOUT_AES
#else
#define SEEDLOT_NEON (HWY_ARCH_ARM_A64 ? HWY_NEON : 0)
#define SEEDLOT_NEON_NAMESPACE N_NEON
#endif
#include <hwy/detect_targets.h>

// clang-format off
#if HWY_TARGETS & HWY_AVX3
#define SEEDLOT_TRY_AVX512(...) \
  seedlot::active_instruction_set() == seedlot::instruction_set::avx512 ? N_AVX3::__VA_ARGS__ :
#else
#define SEEDLOT_TRY_AVX512(...)
#endif
#if HWY_TARGETS & HWY_AVX2
#define SEEDLOT_TRY_AVX2(...) \
  seedlot::active_instruction_set() == seedlot::instruction_set::avx2 ? N_AVX2::__VA_ARGS__ :
#else
#define SEEDLOT_TRY_AVX2(...)
#endif
#if HWY_TARGETS & SEEDLOT_NEON
#define SEEDLOT_TRY_NEON(...) \
  seedlot::active_instruction_set() == seedlot::instruction_set::neon \
      ? SEEDLOT_NEON_NAMESPACE::__VA_ARGS__ :
#else
#define SEEDLOT_TRY_NEON(...)
#endif

/// Makes the call `kernel(arguments...)` in the namespace of the active instruction set.
#define SEEDLOT_DISPATCH(...) \
  (SEEDLOT_TRY_AVX512(__VA_ARGS__) SEEDLOT_TRY_AVX2(__VA_ARGS__) SEEDLOT_TRY_NEON(__VA_ARGS__) \
   N_SCALAR::__VA_ARGS__)
// clang-format on
