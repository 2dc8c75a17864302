#pragma once

#include <string>
#include <vector>

namespace seedlot::report {

struct tick {
  double value;
  std::string label;
};

/// A range of values, widened to round numbers, and the ticks that label it.
class axis {
 public:
  /// `low` and `high` are finite, and positive if `logarithmic`.
  axis(double low, double high, bool logarithmic);

  /// Where `value` lies, from 0 at the low end to 1 at the high end.
  [[nodiscard]] double share(double value) const;
  [[nodiscard]] const std::vector<tick>& ticks() const { return ticks_; }

 private:
  void mark_decades(double low, double high);
  void mark_steps(double low, double high);

  bool logarithmic_;
  double low_ = 0;
  double high_ = 1;
  std::vector<tick> ticks_;
};

}  // namespace seedlot::report
