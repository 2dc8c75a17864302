#pragma once

#include <cstdint>

#include <seedlot/core/detail/count_distribution.hpp>
#include <seedlot/core/detail/count_sampler.hpp>

namespace seedlot {

namespace detail {

struct binomial_law : count_sampler {
  binomial_law(std::uint64_t count, double chance);
  bool operator==(const binomial_law& other) const {
    return trials == other.trials && rank_of(p) == rank_of(other.p);
  }

  std::uint64_t trials;
  double p;
};

}  // namespace detail

/// The number of successes in `t` trials, each with the chance `p`. Takes one word.
template <integer Int = int>
class binomial_distribution
    : public detail::count_distribution<binomial_distribution<Int>, Int, detail::binomial_law> {
 public:
  binomial_distribution() : binomial_distribution(1) {}
  explicit binomial_distribution(Int t, double p = 0.5)
      : binomial_distribution::count_distribution(std::in_place, detail::as_count(t), p) {}

  [[nodiscard]] Int t() const { return static_cast<Int>(this->law().trials); }
  [[nodiscard]] double p() const { return this->law().p; }
  [[nodiscard]] Int max() const { return t(); }
};

}  // namespace seedlot
