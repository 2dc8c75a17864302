#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include <seedlot/core/detail/alias_table.hpp>
#include <seedlot/core/detail/continuous_law.hpp>
#include <seedlot/core/detail/number_lists.hpp>

namespace seedlot::detail {

/// A mixture of pieces: a rectangle over each interval, or a falling and a rising triangle.
struct piecewise_parameters {
  /// A triangle's density is 0 at `from` and greatest at `to`.
  struct piece {
    double from;
    double to;
    bool operator==(const piece&) const = default;
  };

  piecewise_parameters(std::vector<double> boundaries, std::vector<double> given, bool sloped);
  [[nodiscard]] std::vector<double> densities() const;
  bool operator==(const piecewise_parameters&) const = default;

  std::vector<double> bounds;
  std::vector<double> weights;
  bool linear;
  std::vector<piece> pieces;
  alias_table table;
  bool overflow_free;
};

/// The bounds of `count` equal steps from `low` to `high`. A count of 0 means 1.
std::vector<double> equal_steps(std::size_t count, double low, double high);
/// The midpoint of each interval.
std::vector<double> centres_of(const std::vector<double>& bounds);

/// What the two piecewise distributions share.
template <class Self, real Real, bool Linear>
class piecewise_distribution : public continuous_distribution<Self, Real, piecewise_parameters> {
 public:
  [[nodiscard]] std::vector<Real> intervals() const {
    return narrow_numbers<Real>(this->law().bounds);
  }
  [[nodiscard]] std::vector<Real> densities() const {
    return narrow_numbers<Real>(this->law().densities());
  }
  [[nodiscard]] Real min() const { return narrow<Real>(this->law().bounds.front()); }
  [[nodiscard]] Real max() const { return narrow<Real>(this->law().bounds.back()); }
  [[nodiscard]] float_bounds float_support() const {
    return {this->law().bounds.front(), greatest_};
  }

 protected:
  using law_type = continuous_law<piecewise_parameters>;

  explicit piecewise_distribution(law_type law)
      : piecewise_distribution::real_distribution(std::move(law)),
        greatest_(widen(predecessor(max()))) {}

  static law_type from_weights(std::vector<double> bounds, std::vector<double> weights) {
    return {rounded(std::move(bounds)), std::move(weights), Linear};
  }

  /// Reads as many weights as the bounds call for.
  template <class Bounds, class Weights>
  static law_type from_iterators(Bounds first, Bounds last, Weights weight) {
    std::vector<double> bounds = copy_numbers(first, last);
    std::vector<double> weights;
    for (std::size_t k = Linear ? 0 : 1; k < bounds.size(); ++k) {
      if (!weights.empty()) ++weight;
      weights.push_back(as_double(*weight));
    }
    return from_weights(std::move(bounds), std::move(weights));
  }

  static law_type from_function(std::vector<double> bounds, auto& weight_at) {
    bounds = rounded(std::move(bounds));
    std::vector<double> weights = Linear ? bounds : centres_of(bounds);
    for (double& each : weights) each = as_double(weight_at(narrow<Real>(each)));
    return {std::move(bounds), std::move(weights), Linear};
  }

 private:
  /// As numbers of the result type.
  static std::vector<double> rounded(std::vector<double> bounds) {
    for (double& each : bounds) each = is_finite(each) ? widen(narrow<Real>(each)) : each;
    return bounds;
  }

  double greatest_;
};

}  // namespace seedlot::detail
