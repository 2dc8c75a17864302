#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <vector>

#include <seedlot/core/detail/piecewise.hpp>

namespace seedlot {

/// A density that is a straight line between each bound and the next. Each bound has one weight,
/// which is in proportion to the density there.
/// A value is below the last bound. Takes one word.
/// Throws unless there are two or more bounds, finite and increasing, and a weight above 0.
template <real Real = double>
class piecewise_linear_distribution
    : public detail::piecewise_distribution<piecewise_linear_distribution<Real>, Real, true> {
  using base = typename piecewise_linear_distribution::piecewise_distribution;

 public:
  piecewise_linear_distribution() : base(base::from_weights({0, 1}, {1, 1})) {}
  piecewise_linear_distribution(const std::vector<Real>& bounds, const std::vector<Real>& weights)
      : base(base::from_weights(detail::copy_numbers(bounds), detail::copy_numbers(weights))) {}
  template <class Bounds, class Weights>
  piecewise_linear_distribution(Bounds first, Bounds last, Weights first_weight)
      : base(base::from_iterators(first, last, first_weight)) {}

  /// The weights are `weight_at` of each bound.
  template <std::invocable<Real> Function>
  piecewise_linear_distribution(std::initializer_list<Real> bounds, Function weight_at)
      : base(base::from_function(detail::copy_numbers(bounds), weight_at)) {}
  /// The same, with `count` equal intervals from `low` to `high`.
  template <std::invocable<Real> Function>
  piecewise_linear_distribution(std::size_t count, Real low, Real high, Function weight_at)
      : base(base::from_function(
            detail::equal_steps(count, detail::widen(low), detail::widen(high)), weight_at)) {}
};

}  // namespace seedlot
