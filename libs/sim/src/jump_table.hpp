#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <seedlot/sim/detail/xoshiro_jump.hpp>

namespace seedlot::sim::detail {

/// A fixed jump of xoshiro256 as a matrix: the state after it is the exclusive or of one entry for
/// each four bits of the state before it. That is 64 look-ups for a polynomial's 256 steps.
struct alignas(64) jump_table {
  explicit jump_table(std::size_t distance) {
    const polynomial power = power_of_x(distance);
    for (std::size_t bit = 0; bit < 256; ++bit) {
      xoshiro_state single{};
      single[bit / 64] = 1ULL << bit % 64;
      const xoshiro_state image = jumped(single, power);
      for (std::size_t bits = 0; bits < 16; ++bits) {
        add_if(bits >> bit % 4 & 1, image, entries[bit / 4][bits]);
      }
    }
  }

  std::array<std::array<xoshiro_state, 16>, 64> entries{};
};

/// Built on first use.
template <std::size_t Distance>
const jump_table& jump_table_for() {
  static const jump_table table{Distance};
  return table;
}

}  // namespace seedlot::sim::detail
