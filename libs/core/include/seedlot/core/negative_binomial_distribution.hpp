#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <seedlot/core/detail/count_distribution.hpp>
#include <seedlot/core/detail/count_sampler.hpp>
#include <seedlot/core/gamma_distribution.hpp>

namespace seedlot {

namespace detail {

/// Inverted if the law is narrow. Otherwise a Poisson count whose mean is a gamma value.
struct negative_binomial_law {
  negative_binomial_law(double successes, double chance);
  [[nodiscard]] std::uint64_t value(std::uint64_t word) const;
  [[nodiscard]] count_table table_for(std::size_t draws) const;
  void values(word_span words, integer_output out, const count_table& table = {}) const;
  bool operator==(const negative_binomial_law& other) const {
    return rank_of(shape) == rank_of(other.shape) && rank_of(p) == rank_of(other.p);
  }

  double shape;
  double p;
  std::uint64_t greatest = 0;
  count_sampler narrow;
  std::optional<gamma_law> means;
};

}  // namespace detail

/// The number of failures before the k-th success, where each trial has the chance `p`.
/// Takes one word. Throws unless the mean + 9.5 standard deviations + 45 / p fits in `Int`.
template <integer Int = int>
class negative_binomial_distribution
    : public detail::count_distribution<negative_binomial_distribution<Int>, Int,
                                        detail::negative_binomial_law> {
 public:
  negative_binomial_distribution() : negative_binomial_distribution(Int{1}) {}
  explicit negative_binomial_distribution(Int k, double p = 0.5)
      : negative_binomial_distribution(static_cast<double>(k), p) {}
  /// Unlike in <random>, k need not be whole.
  template <real Real>
  explicit negative_binomial_distribution(Real k, double p = 0.5)
      : negative_binomial_distribution::count_distribution(std::in_place, detail::widen(k), p) {
    this->check_room(
        "negative_binomial_distribution: draws could overflow the result type; use a wider one");
  }

  [[nodiscard]] double shape() const { return this->law().shape; }
  /// The whole part of `shape()`, as far as it fits.
  [[nodiscard]] Int k() const {
    return shape() < static_cast<double>(this->max()) ? static_cast<Int>(shape()) : this->max();
  }
  [[nodiscard]] double p() const { return this->law().p; }
};

}  // namespace seedlot
