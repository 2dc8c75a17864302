#include <seedlot/core/instruction_set.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <seedlot/core/detail/attributes.hpp>
#include <seedlot/core/detail/refuse.hpp>
#include <simd/targets.hpp>

#if !defined(__GNUC__)
#include <hwy/targets.h>
#endif

namespace seedlot {
namespace {

// Loading Highway's own library costs 4 ms in release 1.0.3, which calibrates a timer. So the
// compiler is asked about the processor where it can tell, and only Highway's headers are used.
std::int64_t runnable_targets() {
#if !defined(__GNUC__)
  return hwy::SupportedTargets();
#elif HWY_ARCH_X86
  __builtin_cpu_init();
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("fma");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  return (avx2 ? HWY_AVX2 : 0) | (avx512 ? HWY_AVX3 : 0);
#else
  return SEEDLOT_NEON;
#endif
}

struct set_choice {
  // Kept out of `active_instruction_set`, which every fill calls.
  SEEDLOT_NOINLINE set_choice() {
    const std::int64_t targets = HWY_TARGETS & runnable_targets();
    if ((targets & SEEDLOT_NEON) != 0) available[count++] = instruction_set::neon;
    if ((targets & HWY_AVX2) != 0) available[count++] = instruction_set::avx2;
    if ((targets & HWY_AVX3) != 0) available[count++] = instruction_set::avx512;
    active = available[count - 1];
    const char* const named = std::getenv("SEEDLOT_ISA");
    if (named != nullptr && *named != '\0') choose(named);
  }

  void choose(std::string_view named) {
    std::string names;
    for (const instruction_set set : std::span(available).first(count)) {
      active = set;
      if (name_of(set) == named) return;
      names.append(names.empty() ? "" : ", ").append(name_of(set));
    }
    std::fprintf(stderr, "seedlot: SEEDLOT_ISA is ignored; here it must be one of %s\n",
                 names.c_str());
  }

  std::array<instruction_set, 4> available{instruction_set::scalar};
  std::size_t count = 1;
  std::atomic<instruction_set> active;
};

set_choice& the_choice() {
  static set_choice choice;
  return choice;
}

}  // namespace

std::string_view name_of(instruction_set set) {
  constexpr std::array<std::string_view, 4> names{"scalar", "neon", "avx2", "avx512"};
  return names.at(static_cast<std::size_t>(set));
}

std::span<const instruction_set> available_instruction_sets() {
  return std::span(the_choice().available).first(the_choice().count);
}

instruction_set active_instruction_set() {
  return the_choice().active.load(std::memory_order_relaxed);
}

void use_instruction_set(instruction_set set) {
  const auto available = available_instruction_sets();
  detail::require(std::find(available.begin(), available.end(), set) != available.end(),
                  "use_instruction_set: this processor or this build lacks that instruction set");
  the_choice().active.store(set, std::memory_order_relaxed);
}

}  // namespace seedlot
