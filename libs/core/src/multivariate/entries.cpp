#include <algorithm>

#include <catalog/lists.hpp>
#include <seedlot/core/multivariate.hpp>

namespace seedlot::catalog {

std::vector<entry> multivariate_entries() {
  return {
      {"dirichlet",
       "shares that add up to 1, with means in proportion to the alphas",
       {{"ALPHA", kind::reals}},
       {std::vector<double>{0.5, 1, 4.5}},
       [](const arguments& a) { return erase(dirichlet_distribution<double>(a.reals(0))); }},
      {"multivariate-normal",
       "correlated normal values; the covariances go row by row",
       {{"MEAN", kind::reals}, {"COV", kind::reals}},
       {std::vector<double>{1, -2, 0.5},
        std::vector<double>{4, 1, -0.5, 1, 2, 0.25, -0.5, 0.25, 1}},
       [](const arguments& a) {
         return erase(multivariate_normal_distribution<double>(a.reals(0), a.reals(1)));
       }},
      {"uniform-on-sphere",
       "a vector of length 1 in a uniform direction",
       {{"DIMENSION", kind::integer, 3}},
       {3.0},
       [](const arguments& a) {
         // A count that no std::size_t could hold must still be refused.
         const std::int64_t count = std::clamp<std::int64_t>(a.integer(0), 0, INT32_MAX);
         return erase(uniform_on_sphere_distribution<double>(static_cast<std::size_t>(count)));
       }},
  };
}

}  // namespace seedlot::catalog
