#pragma once

#include <cstddef>

#include <seedlot/core/detail/vector_distribution.hpp>

namespace seedlot {

namespace detail {

struct sphere_parameters {
  explicit sphere_parameters(std::size_t count) : coordinates(count) {
    require(count >= 1 && count <= max_components,
            "uniform_on_sphere_distribution: the dimension must be from 1 to 2^24");
  }
  [[nodiscard]] std::size_t dimension() const { return coordinates; }
  bool operator==(const sphere_parameters&) const = default;

  static constexpr bool overflow_free = true;
  std::size_t coordinates;
};

}  // namespace detail

/// A vector of length 1 in a uniform direction: in 2 dimensions, a point on a circle.
/// Takes one word for each coordinate.
template <real Real = double>
class uniform_on_sphere_distribution
    : public detail::vector_distribution<uniform_on_sphere_distribution<Real>, Real,
                                         detail::sphere_parameters> {
 public:
  uniform_on_sphere_distribution() : uniform_on_sphere_distribution(3) {}
  explicit uniform_on_sphere_distribution(std::size_t dimension)
      : uniform_on_sphere_distribution::vector_distribution(detail::sphere_parameters{dimension}) {}
};

}  // namespace seedlot
