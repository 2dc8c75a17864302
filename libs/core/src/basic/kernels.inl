// clang-format off
#include <vector/map.inl>
#include <maths/log_exp.inl>
#include <maths/uniform_bits.inl>
#include <basic/ziggurat.inl>
#include <basic/reals.inl>
#include <basic/uniform_int.inl>
#include <basic/alias.inl>
// clang-format on
