#pragma once

#include <cstdint>

#include <seedlot/core/detail/distribution.hpp>
#include <seedlot/core/detail/refuse.hpp>
#include <seedlot/core/detail/ziggurat.hpp>

namespace seedlot {

namespace detail {

struct exponential_law {
  explicit exponential_law(double lambda) : rate(lambda), overflow_free(is_safe_term(lambda)) {
    require(is_positive(rate), "exponential_distribution: the rate must be finite and above 0");
    // Both operands are hidden, or -ffast-math could turn x * (1 / rate) into a division.
    if (overflow_free) mean = fence(fence(1.0) / fence(rate));
  }

  [[nodiscard]] double value(std::uint64_t word) const {
    const std::uint64_t layer = layer_of(word, exponential_ziggurat);
    if (is_under_curve(word, layer) && overflow_free) [[likely]] {
      return fence(mean * point_across(word, layer));
    }
    return careful_value(rate, word);
  }
  SEEDLOT_PURE static double careful_value(double rate, std::uint64_t word) noexcept;
  void values(word_span words, double* out) const;
  bool operator==(const exponential_law&) const = default;

  double rate;
  double mean = 0;  // set only if overflow_free
  bool overflow_free;
};

}  // namespace detail

/// The exponential distribution with the rate lambda, and so the mean 1 / lambda. Takes one word.
template <real Real = double>
class exponential_distribution : public detail::real_distribution<exponential_distribution<Real>,
                                                                  Real, detail::exponential_law> {
 public:
  static constexpr bool draws_inline = true;

  exponential_distribution() : exponential_distribution(1) {}
  explicit exponential_distribution(Real lambda)
      : exponential_distribution::real_distribution(
            detail::exponential_law{detail::widen(lambda)}) {}

  [[nodiscard]] Real lambda() const { return detail::narrow<Real>(this->law().rate); }
  [[nodiscard]] Real min() const { return 0; }
};

}  // namespace seedlot
