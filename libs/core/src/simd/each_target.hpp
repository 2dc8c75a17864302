// Compiles one file of kernels once for each instruction set:
//
//   #define SEEDLOT_KERNEL_NAMESPACE seedlot::detail
//   #define SEEDLOT_KERNELS "kernels.inl"
//   #include <simd/each_target.hpp>
//   ... SEEDLOT_DISPATCH(kernel(arguments)) ...
//
// The .inl file has no guard, namespace or #include of a header: it is placed in a namespace of
// its own, after lanes.inl, where `hn` is Highway's namespace. List the .cpp file under
// SKIP_UNITY_BUILD_INCLUSION. Highway includes this file again, so it has no guard.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include <simd/targets.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/each_target.hpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace SEEDLOT_KERNEL_NAMESPACE::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;
#include <simd/lanes.inl>
#include SEEDLOT_KERNELS
}  // namespace
}  // namespace SEEDLOT_KERNEL_NAMESPACE::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
