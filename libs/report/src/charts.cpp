#include <fmt/format.h>
#include <seedlot/report/charts.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "axis.hpp"
#include "escape.hpp"

namespace seedlot::report {
namespace {

// The plotting area, inside a canvas of 800 by 330.
constexpr double plot_left = 72;
constexpr double plot_right = 776;
constexpr double plot_top = 14;
constexpr double plot_bottom = 280;
constexpr double letter_width = 7;

double x_at(double share) { return plot_left + share * (plot_right - plot_left); }
double y_at(double share) { return plot_bottom - share * (plot_bottom - plot_top); }

/// The smallest range that holds every value shown to it.
class extent {
 public:
  void include(double value) {
    low_ = std::min(low_, value);
    high_ = std::max(high_, value);
  }
  [[nodiscard]] double low() const { return low_; }
  [[nodiscard]] axis to_axis(bool logarithmic) const {
    return low_ <= high_ ? axis{low_, high_, logarithmic} : axis{1, 10, logarithmic};
  }

 private:
  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -std::numeric_limits<double>::infinity();
};

bool drawable(double value, bool must_be_positive) {
  return std::isfinite(value) && (!must_be_positive || value > 0);
}

std::string text_at(double x, double y, std::string_view anchor, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                     escape(text));
}

std::string level_line(std::string_view kind, double y) {
  return fmt::format(R"(<path class="{}" d="M{} {:.1f}H{}"/>)", kind, plot_left, y, plot_right);
}

/// The opening tag, the axis titles and the horizontal grid.
std::string open_canvas(const auto& chart, const axis& vertical) {
  std::string svg =
      fmt::format(R"(<svg viewBox="0 0 800 330" role="img" aria-label="{}">)", escape(chart.title));
  for (const tick& mark : vertical.ticks()) {
    const double y = y_at(vertical.share(mark.value));
    svg += level_line("grid", y) + text_at(plot_left - 8, y + 4, "end", mark.label);
  }
  svg += text_at(x_at(0.5), plot_bottom + 42, "middle", chart.x_label);
  svg += "<g transform=\"rotate(-90)\">" + text_at(-y_at(0.5), 12, "middle", chart.y_label);
  return svg + "</g>\n";
}

std::string reference_mark(const reference_line& line, const axis& vertical) {
  const double y = y_at(vertical.share(line.value));
  return level_line("reference", y) +
         fmt::format(R"(<text class="note" x="{}" y="{:.1f}" text-anchor="end">{}</text>)",
                     plot_right, y - 5, escape(line.label));
}

std::vector<point> drawable_points(const line_plot& chart) {
  std::vector<point> points;
  for (point at : chart.points) {
    if (!drawable(at.x, chart.log_x) || !std::isfinite(at.y)) continue;
    if (!std::isfinite(at.low) || !std::isfinite(at.high)) at.low = at.high = at.y;
    points.push_back(at);
  }
  return points;
}

}  // namespace

std::string to_svg(const histogram& chart) {
  extent values;
  std::size_t longest_label = 1;
  for (const bar& entry : chart.bars) {
    if (drawable(entry.value, true)) values.include(entry.value);
    longest_label = std::max(longest_label, entry.label.size());
  }
  const bool referenced = chart.reference && drawable(chart.reference->value, chart.log_y);
  if (referenced) values.include(chart.reference->value);
  // Bars rise from zero or, on a log axis, from below the shortest of them.
  if (std::isfinite(values.low())) values.include(chart.log_y ? values.low() / 2 : 0);
  const axis vertical = values.to_axis(chart.log_y);

  std::string svg = open_canvas(chart, vertical);
  const double slot =
      (plot_right - plot_left) / std::max(1.0, static_cast<double>(chart.bars.size()));
  const auto label_every = static_cast<std::size_t>(
      std::ceil(static_cast<double>(longest_label + 1) * letter_width / slot));
  for (std::size_t i = 0; i < chart.bars.size(); ++i) {
    const bar& entry = chart.bars[i];
    const double x = plot_left + slot * static_cast<double>(i);
    if (i % label_every == 0) svg += text_at(x + slot / 2, plot_bottom + 18, "middle", entry.label);
    if (!drawable(entry.value, true)) continue;
    const double y = y_at(vertical.share(entry.value));
    svg += fmt::format(
        R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}: {}</title></rect>)"
        "\n",
        x + slot * 0.08, y, slot * 0.84, plot_bottom - y, escape(entry.label), entry.value);
  }
  if (referenced) svg += reference_mark(*chart.reference, vertical);
  return svg + "</svg>";
}

std::string to_svg(const line_plot& chart) {
  const std::vector<point> points = drawable_points(chart);
  extent xs;
  extent ys;
  for (const point& at : points) {
    xs.include(at.x);
    for (const double y : {at.y, at.low, at.high}) ys.include(y);
  }
  const bool referenced = chart.reference && std::isfinite(chart.reference->value);
  if (referenced) ys.include(chart.reference->value);
  const axis horizontal = xs.to_axis(chart.log_x);
  const axis vertical = ys.to_axis(false);
  const auto across = [&](double x) { return x_at(horizontal.share(x)); };
  const auto up = [&](double y) { return y_at(vertical.share(y)); };
  const auto corner = [&](double x, double y) {
    return fmt::format("{:.1f},{:.1f} ", across(x), up(y));
  };

  std::string svg = open_canvas(chart, vertical);
  for (const tick& mark : horizontal.ticks()) {
    svg += text_at(across(mark.value), plot_bottom + 18, "middle", mark.label);
  }
  std::string band;
  std::string curve;
  for (const point& at : points) {
    band += corner(at.x, at.high);
    curve += corner(at.x, at.y);
  }
  for (auto at = points.rbegin(); at != points.rend(); ++at) band += corner(at->x, at->low);
  svg += fmt::format(R"(<polygon class="band" points="{}"/><polyline class="curve" points="{}"/>)",
                     band, curve);
  if (!points.empty()) {
    svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3"/>)", across(points.back().x),
                       up(points.back().y));
  }
  if (referenced) svg += reference_mark(*chart.reference, vertical);
  return svg + "</svg>";
}

std::string to_small_svg(std::span<const double> bars) {
  constexpr std::size_t slot = 10;
  constexpr double height = 24;
  const std::size_t width = slot * bars.size();
  std::string svg = fmt::format(R"(<svg width="{}" height="{}" role="img"><title>)", width, height);
  double tallest = 0;
  for (const double value : bars) {
    tallest = std::max(tallest, value);
    svg += fmt::format("{} ", value);
  }
  svg += "</title>";
  if (!drawable(tallest, true)) return svg + "</svg>";
  for (std::size_t i = 0; i < bars.size(); ++i) {
    if (!drawable(bars[i], true)) continue;
    const double rise = height * bars[i] / tallest;
    svg += fmt::format(R"(<rect x="{}" y="{:.1f}" width="{}" height="{:.1f}"/>)", slot * i,
                       height - rise, slot - 1, rise);
  }
  const double mean = std::reduce(bars.begin(), bars.end()) / static_cast<double>(bars.size());
  return svg + fmt::format(R"(<path class="reference" d="M0 {:.1f}H{}"/></svg>)",
                           height * (1 - mean / tallest), width);
}

}  // namespace seedlot::report
