/// Lets the loops of map.inl write integers of fewer than 64 bits.
template <class Narrow>
SEEDLOT_LANE void store(words a, Narrow* to) {
  store_narrow(a, to);
}

// clang-format off
#include <simd/map.inl>
#include <maths/log_exp.inl>
#include <maths/uniform_bits.inl>
#include <ziggurat/draws.inl>
#include <counting/walk.inl>
#include <counting/table.inl>
#include <counting/hat.inl>
#include <counting/hat_batches.inl>
#include <counting/mixture.inl>
#include <counting/geometric.inl>
#include <counting/zipf.inl>
// clang-format on
