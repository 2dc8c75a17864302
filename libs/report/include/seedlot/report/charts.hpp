#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace seedlot::report {

/// A dashed horizontal line, such as an expected count or an exact return.
struct reference_line {
  double value = 0;
  std::string label{};
};

struct bar {
  std::string label{};
  double value = 0;
};

struct histogram {
  std::string title{};
  std::string x_label{};
  std::string y_label{};
  std::vector<bar> bars{};
  bool log_y = false;
  std::optional<reference_line> reference{};
};

/// An estimate `y` at `x`, inside the band from `low` to `high`.
struct point {
  double x = 0;
  double y = 0;
  double low = 0;
  double high = 0;
};

struct line_plot {
  std::string title{};
  std::string x_label{};
  std::string y_label{};
  std::vector<point> points{};  ///< In order of x.
  bool log_x = false;
  std::optional<reference_line> reference{};
};

/// An inline SVG element. A bar that is not finite and positive keeps its label and is not drawn.
[[nodiscard]] std::string to_svg(const histogram& chart);

/// An inline SVG element. Points that the axes cannot show (not finite, or x <= 0 on a log axis)
/// are left out; a band that is not finite shrinks to its point.
[[nodiscard]] std::string to_svg(const line_plot& chart);

/// Unlabelled bars one line of text high, with a dashed line at their mean.
[[nodiscard]] std::string to_small_svg(std::span<const double> bars);

}  // namespace seedlot::report
