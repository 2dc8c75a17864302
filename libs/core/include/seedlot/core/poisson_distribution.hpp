#pragma once

#include <cstdint>

#include <seedlot/core/detail/count_distribution.hpp>
#include <seedlot/core/detail/count_sampler.hpp>

namespace seedlot {

namespace detail {

struct poisson_law : count_sampler {
  explicit poisson_law(double expected);
  bool operator==(const poisson_law& other) const { return rank_of(mean) == rank_of(other.mean); }

  double mean;
  std::uint64_t greatest;
};

}  // namespace detail

/// The number of events that come at random, `mean` of them on average. Takes one word.
/// The mean may be 0. Throws unless mean + 9.5 sqrt(mean) + 16 fits in `Int`.
template <integer Int = int>
class poisson_distribution
    : public detail::count_distribution<poisson_distribution<Int>, Int, detail::poisson_law> {
 public:
  poisson_distribution() : poisson_distribution(1) {}
  explicit poisson_distribution(double mean)
      : poisson_distribution::count_distribution(std::in_place, mean) {
    this->check_room("poisson_distribution: draws could overflow the result type; use a wider one");
  }

  [[nodiscard]] double mean() const { return this->law().mean; }
};

}  // namespace seedlot
