// clang-format off
#include <maths/uniform_bits.inl>
#include <inline_draws/sinks.inl>
#include <halves.inl>
#define SEEDLOT_STEP SEEDLOT_LANE
#include <seedlot/sim/detail/steps.inl>
#undef SEEDLOT_STEP
#include <strided.inl>
#include <xoshiro.inl>
// clang-format on
