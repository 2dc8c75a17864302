#include "kernels/kernels.hpp"

// The choice of targets comes before any of Highway's headers.
#include <simd/targets.hpp>

#include <hwy/cache_control.h>

#include "bits/parameters.hpp"

#define SEEDLOT_KERNEL_NAMESPACE seedlot::battery::detail
#define SEEDLOT_KERNELS "kernels/kernels.inl"
#include <simd/each_target.hpp>

namespace seedlot::battery::detail {

std::array<std::uint64_t, 3> count_ranks(const bit_sequence& bits) {
  return SEEDLOT_DISPATCH(rank_classes(bits));
}

std::array<std::uint64_t, 7> count_complexities(const bit_sequence& bits) {
  return SEEDLOT_DISPATCH(complexity_classes(bits));
}

std::uint64_t count_bins_under(double limit, const bit_sequence& bits, const grid_plan& plan,
                               fourier_memory& memory) {
  return SEEDLOT_DISPATCH(real_bins_under(limit, bits, plan, memory));
}

void transform_points(double* re, double* im, const grid_plan& plan, fourier_memory& memory) {
  SEEDLOT_DISPATCH(transform_complex(re, im, plan, memory));
}

}  // namespace seedlot::battery::detail
