#pragma once

#include <cstdint>

#include <seedlot/core/detail/count_distribution.hpp>

namespace seedlot {

namespace detail {

/// The hat is x^-s, and an area is its integral from 1.
struct zipf_law {
  zipf_law(std::uint64_t ranks, double exponent);
  [[nodiscard]] std::uint64_t value(std::uint64_t word) const;
  void values(word_span words, integer_output out) const;
  bool operator==(const zipf_law&) const = default;

  std::uint64_t n;
  double s;
  double power = 0;  // of the area: 1 - s, but never 0
  double root = 0;   // 1 / power
  double least_area = 0;
  double area_span = 0;
  double squeeze = 0;
};

}  // namespace detail

/// A rank k from 1 to n, with a chance in proportion to k^-s, for any finite s from 0 up.
/// Takes one word.
template <integer Int = int>
class zipf_distribution
    : public detail::count_distribution<zipf_distribution<Int>, Int, detail::zipf_law> {
 public:
  zipf_distribution() : zipf_distribution(1) {}
  explicit zipf_distribution(Int n, double s = 1)
      : zipf_distribution::count_distribution(std::in_place, detail::as_count(n), s) {}

  [[nodiscard]] Int n() const { return static_cast<Int>(this->law().n); }
  [[nodiscard]] double s() const { return this->law().s; }
  [[nodiscard]] Int min() const { return 1; }
  [[nodiscard]] Int max() const { return n(); }
};

}  // namespace seedlot
