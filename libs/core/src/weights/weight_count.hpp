#pragma once

#include <cstddef>

#include <seedlot/core/detail/weights.hpp>

namespace seedlot::detail {

inline void check_weight_count(std::size_t count) {
  require(count <= max_weights, "there are too many weights; the limit is 2^30");
}

}  // namespace seedlot::detail
