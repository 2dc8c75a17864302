// clang-format off
#include <simd/map.inl>
#include <simd/bundles.inl>
#include <maths/log_exp.inl>
#include <maths/uniform_bits.inl>
#include <ziggurat/draws.inl>
#include <continuous/gamma_rejection.inl>
#include <continuous/sources.inl>
#include <continuous/draws.inl>
#include <continuous/rejection.inl>
#include <continuous/steps.inl>
#include <continuous/transforms.inl>
#include <continuous/gamma_family.inl>
#include <continuous/truncated_normal.inl>
#include <continuous/piecewise.inl>
#include <multivariate/kernels.inl>
// clang-format on

template <class Parameters>
HWY_NOINLINE void continuous_values(const Parameters& law, word_span in, double* out) {
  sample(law, many_draws{in, out});
}
