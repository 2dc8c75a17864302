#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <seedlot/core/catalog.hpp>
#include <seedlot/sim.hpp>

namespace seedlot::continuous_test {

using list = std::vector<double>;
using argument_list = std::vector<catalog::argument>;

inline any_distribution<double> make(std::string_view name, const argument_list& arguments) {
  return std::get<0>(catalog::find(name).make(arguments));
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
