#pragma once

#include <array>

#include <seedlot/core/detail/ziggurat.hpp>

namespace seedlot::detail {

/// The height of each layer's floor, and last the top layer's ceiling. The densities are
/// e^(-x^2 / 2) and e^-x. The normal has 1,024 layers, each listed again with a negative width.
extern const std::array<double, ziggurat_size / 2 + 1> normal_floors;
extern const std::array<double, ziggurat_size + 1> exponential_floors;

/// Beyond this point the bottom layer stands for the tail.
extern const double normal_tail_start;
extern const double exponential_tail_start;

}  // namespace seedlot::detail
