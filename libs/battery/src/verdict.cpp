#include <seedlot/battery/verdict.hpp>

#include <algorithm>
#include <cmath>

namespace seedlot::battery {

double overall_p_value(std::span<const finding> findings) {
  double least = 1;
  for (const finding& found : findings) least = std::min(least, found.adjusted);
  return least;
}

bool passes(std::span<const finding> findings) {
  return overall_p_value(findings) >= false_alarm_rate;
}

// A normal variable passes z with chance about exp(-z^2 / 2). By Bernstein's inequality a count
// with mean `count` does so with chance at most exp(-z^2 / 2 / (1 + z / (3 sqrt(count)))).
double allowance::tail(double t) const {
  const double surprise = -std::log(std::clamp(t, std::numeric_limits<double>::min(), 1.0));
  const double damping = 1 + excess + std::sqrt(2 * surprise / count) / 3;
  return std::min(1.0, zero + std::exp(-surprise / damping));
}

}  // namespace seedlot::battery
