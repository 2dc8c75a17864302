#include <seedlot/core/detail/piecewise.hpp>

#include <algorithm>
#include <climits>
#include <cmath>
#include <numeric>
#include <string>

#include <maths/exactly.hpp>
#include <seedlot/core/detail/weights.hpp>

namespace seedlot::detail {
namespace {

using piece = piecewise_parameters::piece;

constexpr std::size_t max_intervals = std::size_t{1} << 26;
constexpr const char* too_many_intervals = "a piecewise distribution has at most 2^26 intervals";

void check_bounds(const std::vector<double>& bounds) {
  require(bounds.size() >= 2, "a piecewise distribution needs at least two bounds");
  require(bounds.size() - 1 <= max_intervals, too_many_intervals);
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    if (!is_finite(bounds[i]) || (i != 0 && rank_of(bounds[i]) <= rank_of(bounds[i - 1]))) {
      refuse(
          ("the bound at index " + std::to_string(i) + " must be finite and above the one before")
              .c_str());
    }
  }
}

std::vector<piece> pieces_of(const std::vector<double>& bounds, const std::vector<double>& weights,
                             bool linear) {
  check_bounds(bounds);
  const std::size_t needed = bounds.size() - (linear ? 0 : 1);
  if (weights.size() != needed) {
    refuse((std::to_string(bounds.size()) + " bounds need " + std::to_string(needed) +
            " weights, not " + std::to_string(weights.size()))
               .c_str());
  }
  check_weights(weights);
  std::vector<piece> pieces;
  pieces.reserve((bounds.size() - 1) * (linear ? 2 : 1));
  for (std::size_t i = 0; i + 1 < bounds.size(); ++i) {
    if (linear) pieces.push_back({bounds[i + 1], bounds[i]});
    pieces.push_back({bounds[i], bounds[i + 1]});
  }
  return pieces;
}

/// A number as fraction * 2^exponent, since a weight times a width may be far out of range.
struct split_number {
  explicit split_number(double x) { fraction = std::frexp(x, &exponent); }

  double fraction = 0;
  int exponent = 0;
};

split_number width_of(piece each) {
  const bool fits = is_finite(each.to - each.from);
  split_number width{std::fabs(fits ? each.to - each.from : each.to / 2 - each.from / 2)};
  width.exponent += fits ? 0 : 1;
  return width;
}

/// The area of each piece, in units of 2^exponent.
struct piece_areas {
  explicit piece_areas(const piecewise_parameters& law) {
    const auto area_of = [&](std::size_t i) {
      split_number area{law.weights[law.linear ? (i + 1) / 2 : i]};
      if (law.linear) {
        const split_number width = width_of(law.pieces[i]);
        area.fraction *= width.fraction;
        area.exponent += width.exponent - 1;
      }
      return area;
    };
    for (std::size_t i = 0; i < law.pieces.size(); ++i) {
      const split_number area = area_of(i);
      if (area.fraction != 0) exponent = std::max(exponent, area.exponent);
    }
    areas.reserve(law.pieces.size());
    for (std::size_t i = 0; i < law.pieces.size(); ++i) {
      const split_number area = area_of(i);
      areas.push_back(std::ldexp(area.fraction, area.exponent - exponent));
    }
  }

  std::vector<double> areas;
  int exponent = INT_MIN;
};

alias_table table_of(const piecewise_parameters& law) {
  if (!law.linear) return alias_table{std::span{law.weights}};
  const std::vector<double> areas = exactly([&] { return piece_areas{law}.areas; });
  return alias_table{std::span{areas}};
}

}  // namespace

piecewise_parameters::piecewise_parameters(std::vector<double> boundaries,
                                           std::vector<double> given, bool sloped)
    : bounds(std::move(boundaries)),
      weights(std::move(given)),
      linear(sloped),
      pieces(pieces_of(bounds, weights, linear)),
      table(table_of(*this)),
      overflow_free(std::all_of(bounds.begin(), bounds.end(), is_safe_term)) {}

std::vector<double> piecewise_parameters::densities() const {
  return exactly([&] {
    const piece_areas all{*this};
    const double total = std::accumulate(all.areas.begin(), all.areas.end(), 0.0);
    std::vector<double> found;
    found.reserve(weights.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const split_number weight{weights[i]};
      const split_number width = linear ? split_number{1} : width_of(pieces[i]);
      found.push_back(std::ldexp(weight.fraction / total / width.fraction,
                                 weight.exponent - all.exponent - width.exponent));
    }
    return found;
  });
}

std::vector<double> equal_steps(std::size_t count, double low, double high) {
  require(count <= max_intervals, too_many_intervals);
  check_bounds({low, high});
  return exactly([&] {
    std::vector<double> bounds(std::max<std::size_t>(count, 1) + 1, high);
    const double half = is_finite(high - low) ? 1 : 0.5;
    const double step = (half * high - half * low) / static_cast<double>(bounds.size() - 1);
    for (std::size_t k = 0; k + 1 < bounds.size(); ++k) {
      bounds[k] = (half * low + static_cast<double>(k) * step) / half;
    }
    return bounds;
  });
}

std::vector<double> centres_of(const std::vector<double>& bounds) {
  check_bounds(bounds);
  return exactly([&] {
    std::vector<double> centres(bounds.size() - 1);
    for (std::size_t k = 0; k < centres.size(); ++k) centres[k] = bounds[k] / 2 + bounds[k + 1] / 2;
    return centres;
  });
}

}  // namespace seedlot::detail
