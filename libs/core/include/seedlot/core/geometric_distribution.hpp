#pragma once

#include <cstdint>

#include <seedlot/core/detail/count_distribution.hpp>

namespace seedlot {

namespace detail {

struct geometric_law {
  explicit geometric_law(double chance);
  [[nodiscard]] std::uint64_t value(std::uint64_t word) const;
  void values(word_span words, integer_output out) const;
  bool operator==(const geometric_law&) const = default;

  double p;
  double scale = 0;            // turns a standard exponential value into the high bits of a count
  std::uint64_t low_bits = 0;  // how many more bits follow those, each as likely 0 as 1
  std::uint64_t greatest = 0;
};

}  // namespace detail

/// The number of failures before the first success, where each trial has the chance `p`.
/// Takes one word. `p` may be 1. Throws unless -48 / log(1 - p) fits in `Int`.
template <integer Int = int>
class geometric_distribution
    : public detail::count_distribution<geometric_distribution<Int>, Int, detail::geometric_law> {
 public:
  geometric_distribution() : geometric_distribution(0.5) {}
  explicit geometric_distribution(double p)
      : geometric_distribution::count_distribution(std::in_place, p) {
    this->check_room(
        "geometric_distribution: draws could overflow the result type; use a wider one");
  }

  [[nodiscard]] double p() const { return this->law().p; }
};

}  // namespace seedlot
