#include "axis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace seedlot::report {
namespace {

constexpr int most_intervals = 6;
constexpr int most_decade_labels = 10;

std::string tick_label(double value) {
  const double size = std::abs(value);
  if (size >= 1e12) return fmt::format("{:.9g}T", value / 1e12);
  if (size >= 1e9) return fmt::format("{:.9g}G", value / 1e9);
  if (size >= 1e6) return fmt::format("{:.9g}M", value / 1e6);
  if (size >= 1e3) return fmt::format("{:.9g}k", value / 1e3);
  return fmt::format("{:.9g}", value);
}

/// The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
double round_step(double least) {
  const double decade = std::pow(10.0, std::floor(std::log10(least)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (factor * decade >= least) return factor * decade;
  }
  return 10 * decade;
}

}  // namespace

axis::axis(double low, double high, bool logarithmic) : logarithmic_{logarithmic} {
  if (logarithmic) {
    mark_decades(low, high);
  } else {
    mark_steps(low, high);
  }
}

double axis::share(double value) const {
  return ((logarithmic_ ? std::log10(value) : value) - low_) / (high_ - low_);
}

void axis::mark_decades(double low, double high) {
  low_ = std::floor(std::log10(low));
  high_ = std::max(std::ceil(std::log10(high)), low_ + 1);
  const int decades = static_cast<int>(high_ - low_);
  for (int i = 0; i <= decades; i += 1 + decades / most_decade_labels) {
    const double value = std::pow(10.0, low_ + i);
    ticks_.push_back({value, tick_label(value)});
  }
}

void axis::mark_steps(double low, double high) {
  if (high - low <= std::abs(high) * 1e-9) {
    const double margin = high == 0 ? 1 : std::abs(high) / 100;
    low -= high == 0 ? 0 : margin;
    high += margin;
  }
  const double step = round_step((high - low) / most_intervals);
  const double first = std::floor(low / step);
  const int intervals = static_cast<int>(std::ceil(high / step) - first);
  low_ = first * step;
  high_ = (first + intervals) * step;
  for (int i = 0; i <= intervals; ++i) {
    const double value = (first + i) * step;
    ticks_.push_back({value, tick_label(value)});
  }
}

}  // namespace seedlot::report
