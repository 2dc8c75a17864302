#pragma once

#include <cstdint>

#include <seedlot/core/detail/count_distribution.hpp>
#include <seedlot/core/detail/count_sampler.hpp>

namespace seedlot {

namespace detail {

struct hypergeometric_law : count_sampler {
  hypergeometric_law(std::uint64_t all, std::uint64_t special, std::uint64_t taken);
  bool operator==(const hypergeometric_law& other) const {
    return population == other.population && marked == other.marked && draws == other.draws;
  }

  std::uint64_t population;
  std::uint64_t marked;
  std::uint64_t draws;
};

}  // namespace detail

/// The number of marked items among `draws` taken without replacement from a `population` of which
/// `marked` are marked. Takes one word.
template <integer Int = int>
class hypergeometric_distribution
    : public detail::count_distribution<hypergeometric_distribution<Int>, Int,
                                        detail::hypergeometric_law> {
 public:
  hypergeometric_distribution() : hypergeometric_distribution(2, 1, 1) {}
  hypergeometric_distribution(Int population, Int marked, Int draws)
      : hypergeometric_distribution::count_distribution(std::in_place, detail::as_count(population),
                                                        detail::as_count(marked),
                                                        detail::as_count(draws)) {}

  [[nodiscard]] Int population() const { return static_cast<Int>(this->law().population); }
  [[nodiscard]] Int marked() const { return static_cast<Int>(this->law().marked); }
  [[nodiscard]] Int draws() const { return static_cast<Int>(this->law().draws); }
  [[nodiscard]] Int min() const {
    const auto unmarked = static_cast<Int>(population() - marked());
    return draws() > unmarked ? static_cast<Int>(draws() - unmarked) : Int{0};
  }
  [[nodiscard]] Int max() const { return marked() < draws() ? marked() : draws(); }
};

}  // namespace seedlot
