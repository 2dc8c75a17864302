#pragma once

// The counting that runs on vectors.

#include <seedlot/battery/bit_sequence.hpp>

#include <array>
#include <cstdint>

#include "kernels/fourier_plan.hpp"

namespace seedlot::battery::detail {

/// The classes of sequence_counts::ranks.
[[nodiscard]] std::array<std::uint64_t, 3> count_ranks(const bit_sequence& bits);
/// The classes of sequence_counts::complexities.
[[nodiscard]] std::array<std::uint64_t, 7> count_complexities(const bit_sequence& bits);

/// With the bits as -1 and 1: the frequencies below n / 2 whose squared modulus is under `limit`.
[[nodiscard]] std::uint64_t count_bins_under(double limit, const bit_sequence& bits,
                                             const grid_plan& plan, fourier_memory& memory);
/// Transforms complex points in place. Rows and columns are multiples of most_lanes.
void transform_points(double* re, double* im, const grid_plan& plan, fourier_memory& memory);

}  // namespace seedlot::battery::detail
