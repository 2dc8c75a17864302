#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <seedlot/core/detail/fence.hpp>

// The ziggurat (Marsaglia and Tsang, 2000) on one word. Layers of equal area cover a density. The
// low 11 bits choose a layer and the top 52 a point across it, which nearly always lies under the
// layer above and so under the curve. The rest is settled in the library.

namespace seedlot::detail {

inline constexpr std::size_t ziggurat_size = 2048;

/// Each entry is a layer's signed width, as the bits of a double. Its lowest 16 bits also give
/// the part of the width, in 65,536ths, that is known to lie under the curve.
using ziggurat = std::array<std::uint64_t, ziggurat_size>;
extern const ziggurat normal_ziggurat;
extern const ziggurat exponential_ziggurat;

[[nodiscard]] inline std::uint64_t layer_of(std::uint64_t word, const ziggurat& layers) {
  return layers[word % ziggurat_size];
}

[[nodiscard]] constexpr bool is_under_curve(std::uint64_t word, std::uint64_t layer) {
  return word < layer << 48;
}

/// The layer's width times the midpoint of one of 2^52 equal steps from 0 to 1.
[[nodiscard]] inline double point_across(std::uint64_t word, std::uint64_t layer) {
  const double from_one = std::bit_cast<double>(word >> 12 | 0x3ff0000000000000);
  return fence(fence(from_one - 0x1.fffffffffffffp-1) * std::bit_cast<double>(layer));
}

}  // namespace seedlot::detail
