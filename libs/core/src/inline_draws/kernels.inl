// clang-format off
#include <simd/map.inl>
#include <maths/log_exp.inl>
#include <maths/uniform_bits.inl>
#include <ziggurat/draws.inl>
#include <inline_draws/sinks.inl>
#include <inline_draws/reals.inl>
#include <inline_draws/uniform_int.inl>
#include <weights/alias.inl>
// clang-format on
