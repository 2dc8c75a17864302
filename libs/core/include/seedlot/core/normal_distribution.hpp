#pragma once

#include <cstdint>

#include <seedlot/core/detail/distribution.hpp>
#include <seedlot/core/detail/refuse.hpp>
#include <seedlot/core/detail/ziggurat.hpp>

namespace seedlot {

namespace detail {

struct normal_law {
  normal_law(double centre, double spread)
      : mean(centre), stddev(spread), overflow_free(is_safe_term(centre) && is_safe_term(spread)) {
    require(is_finite(mean), "normal_distribution: the mean must be finite");
    require(is_positive(stddev),
            "normal_distribution: the standard deviation must be finite and above 0");
  }

  [[nodiscard]] double value(std::uint64_t word) const {
    const std::uint64_t layer = layer_of(word, normal_ziggurat);
    if (is_under_curve(word, layer) && overflow_free) [[likely]] {
      return fence(mean + fence(stddev * point_across(word, layer)));
    }
    return careful_value(mean, stddev, word);
  }
  SEEDLOT_PURE static double careful_value(double mean, double stddev, std::uint64_t word) noexcept;
  void values(word_span words, double* out) const;
  bool operator==(const normal_law&) const = default;

  double mean;
  double stddev;
  bool overflow_free;
};

}  // namespace detail

/// The normal distribution. Takes one word.
template <real Real = double>
class normal_distribution
    : public detail::real_distribution<normal_distribution<Real>, Real, detail::normal_law> {
 public:
  static constexpr bool draws_inline = true;

  normal_distribution() : normal_distribution(0) {}
  explicit normal_distribution(Real mean, Real stddev = 1)
      : normal_distribution::real_distribution({detail::widen(mean), detail::widen(stddev)}) {}

  [[nodiscard]] Real mean() const { return detail::narrow<Real>(this->law().mean); }
  [[nodiscard]] Real stddev() const { return detail::narrow<Real>(this->law().stddev); }
};

}  // namespace seedlot
