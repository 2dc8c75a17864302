#pragma once

#include <limits>

#include <seedlot/core/detail/continuous_law.hpp>

namespace seedlot {

namespace detail {

/// Draws are by rejection (Robert, 1995), from whichever proposal is accepted most often.
struct truncated_normal_parameters {
  enum class proposal { normal, uniform, exponential };

  truncated_normal_parameters(double centre, double spread, double low, double high);
  bool operator==(const truncated_normal_parameters&) const = default;

  double mean;
  double stddev;
  double lower;
  double upper;
  proposal method = proposal::normal;
  placement place;   // of a normal or an exponential proposal
  double first = 0;  // the range of the standard proposal
  double last = 0;
  double slope = 0;  // uniform: the peak's distance from the mean; exponential: 1 / rate
  bool overflow_free = false;
};

}  // namespace detail

/// The normal distribution with that mean and standard deviation, given that the value lies from
/// `lower` to `upper`, however far in a tail that is. An infinite bound stands for the greatest
/// finite number. Takes one word.
template <real Real = double>
class truncated_normal_distribution
    : public detail::continuous_distribution<truncated_normal_distribution<Real>, Real,
                                             detail::truncated_normal_parameters> {
 public:
  truncated_normal_distribution() : truncated_normal_distribution(0) {}
  explicit truncated_normal_distribution(Real mean, Real stddev = 1,
                                         Real lower = std::numeric_limits<Real>::lowest(),
                                         Real upper = std::numeric_limits<Real>::max())
      : truncated_normal_distribution::real_distribution(
            {detail::widen(mean), detail::widen(stddev), detail::widen(lower),
             detail::widen(upper)}) {}

  [[nodiscard]] Real mean() const { return detail::narrow<Real>(this->law().mean); }
  [[nodiscard]] Real stddev() const { return detail::narrow<Real>(this->law().stddev); }
  [[nodiscard]] Real lower() const { return detail::narrow<Real>(this->law().lower); }
  [[nodiscard]] Real upper() const { return detail::narrow<Real>(this->law().upper); }
  [[nodiscard]] Real min() const { return detail::narrow<Real>(this->law().lower); }
  [[nodiscard]] Real max() const { return detail::narrow<Real>(this->law().upper); }
};

}  // namespace seedlot
