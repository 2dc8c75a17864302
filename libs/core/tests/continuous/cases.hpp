#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/core/catalog.hpp>
#include <seedlot/sim.hpp>

namespace seedlot::continuous_test {

using list = std::vector<double>;
using argument_list = std::vector<catalog::argument>;

inline any_distribution<double> make(std::string_view name, const argument_list& arguments) {
  for (const catalog::entry& entry : catalog::entries()) {
    if (entry.name == name) return std::get<0>(entry.make(arguments));
  }
  // Not the catalog's std::invalid_argument, which would pass for a refused parameter.
  throw std::out_of_range("no distribution is called " + std::string(name));
}

inline list draw_many(const any_distribution<double>& distribution, std::size_t draws) {
  sim::rng source{2027};
  list values(draws * distribution.values_per_draw());
  generate_random(values, source, distribution);
  return values;
}

/// The regularised incomplete beta function, from Boost.Math.
double beta_cdf(double a, double b, double x);

}  // namespace seedlot::continuous_test
