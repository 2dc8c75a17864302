#include "tails.hpp"

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace seedlot::battery::detail {
namespace {

namespace policies = boost::math::policies;
constexpr policies::policy<policies::promote_double<false>,
                           policies::overflow_error<policies::ignore_error>>
    in_double{};

}  // namespace

double normal_tails(double z) { return std::erfc(std::abs(z) / std::numbers::sqrt2); }

double chi_square_tail(double x, double degrees) {
  return x <= 0 ? 1 : boost::math::gamma_q(degrees / 2, x / 2, in_double);
}

double pearson(std::span<const std::uint64_t> counts, std::span<const double> law) {
  const auto total = static_cast<double>(std::reduce(counts.begin(), counts.end()));
  double sum = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const double expected = total * law[i];
    const double gap = static_cast<double>(counts[i]) - expected;
    sum += gap * gap / expected;
  }
  return sum;
}

double goodness_of_fit(std::span<const std::uint64_t> counts, std::span<const double> law) {
  return chi_square_tail(pearson(counts, law), static_cast<double>(counts.size() - 1));
}

double binomial_tail(std::uint64_t k, std::uint64_t trials, double chance) {
  if (k == 0 || chance >= 1) return 1;
  return boost::math::ibeta(static_cast<double>(k), static_cast<double>(trials - k + 1), chance,
                            in_double);
}

double poisson_tails(std::uint64_t k, double mean) {
  const auto count = static_cast<double>(k);
  const double tail = count > mean ? boost::math::gamma_p(count, mean, in_double)
                                   : boost::math::gamma_q(count + 1, mean, in_double);
  return std::min(1.0, 2 * tail);
}

}  // namespace seedlot::battery::detail
