#pragma once

#include <seedlot/core/detail/continuous_law.hpp>
#include <seedlot/core/detail/fence.hpp>

namespace seedlot::detail {

/// The constants of Marsaglia and Tsang's method (2000) for gamma values of one shape.
///
/// The method needs a shape of at least 1. For a smaller shape a it draws with the shape a + 1,
/// and that value is then shrunk by e^(-E / a), where E is a standard exponential value.
struct gamma_shape {
  /// 1 / a can overflow, so it is held in units of this.
  static constexpr double shrink_unit = 0x1p100;

  gamma_shape() = default;
  /// For the shape `count * share`. `count` is finite and above 0, and `share` is 1 or 1/2.
  explicit gamma_shape(double count, double share = 1)
      : exponential(bits_of(count) == bits_of(1 / share)),
        overflow_free(is_within(count, 0.125 / share, 0x1p100 / share)) {
    if (exponential) return;
    const real_pair found = d_and_c(count, share);
    d = found.first;
    c = found.second;
    squeeze = fence(fence(c * c) * (1.0 / 12));
    if (bits_of(count) < bits_of(1 / share)) shrink = shrink_of(count, share);
  }
  static real_pair d_and_c(double count, double share);
  static double shrink_of(double count, double share);

  [[nodiscard]] bool is_small() const { return bits_of(shrink) != 0; }
  bool operator==(const gamma_shape&) const = default;

  double d = 0;
  double c = 0;
  double squeeze = 0;          // 1 / (108 d)
  double shrink = 0;           // 1 / (a * shrink_unit), or 0 if a is at least 1
  bool exponential = false;    // a is 1
  bool overflow_free = false;  // a is from 1/8 to 2^100, so no value is below 2^-710
};

}  // namespace seedlot::detail
