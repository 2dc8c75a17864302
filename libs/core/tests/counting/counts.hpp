#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <seedlot/core/counting.hpp>
#include <seedlot/sim/rng.hpp>

namespace seedlot::testing {

using count = std::int64_t;
using poisson = poisson_distribution<count>;
using binomial = binomial_distribution<count>;
using geometric = geometric_distribution<count>;
using negative_binomial = negative_binomial_distribution<count>;
using hypergeometric = hypergeometric_distribution<count>;
using zipf = zipf_distribution<count>;
using multinomial = multinomial_distribution<count>;

constexpr count two_to(int power) { return count{1} << power; }

template <class Distribution>
auto filled(const Distribution& distribution, std::size_t size, std::uint64_t seed = 1) {
  std::vector<detail::mapped_type<Distribution>> values(size);
  sim::rng source{seed};
  generate_random(values, source, distribution);
  return values;
}

}  // namespace seedlot::testing
