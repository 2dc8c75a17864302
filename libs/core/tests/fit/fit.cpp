#include <seedlot/testing/fit.hpp>

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <stdexcept>
#include <string>

namespace seedlot::testing {
namespace {

/// The upper tail of the chi-square law, by its finite sum (Abramowitz and Stegun, 26.4.4 and 5).
double chi_square_tail(double statistic, std::size_t degrees) {
  if (degrees == 0 || statistic == 0) return 1;
  const double x = statistic / 2;
  const bool odd = degrees % 2 != 0;
  double sum = odd ? std::erfc(std::sqrt(x)) : 0;
  for (std::size_t k = 0; k < degrees / 2; ++k) {
    const double power = static_cast<double>(k) + (odd ? 0.5 : 0);
    sum += std::exp(power * std::log(x) - x - std::lgamma(power + 1));
  }
  return sum;
}

/// Chernoff's bound on the chance of a binomial count so far from what is expected.
double binomial_tail(double count, double expected, double draws) {
  const auto term = [](double seen, double mean) {
    return seen == 0 ? 0 : seen * std::log(seen / std::max(mean, 0.0));
  };
  return std::exp(-term(count, expected) - term(draws - count, draws - expected));
}

/// The probabilities at which cells end.
std::vector<double> cell_levels(std::uint64_t draws) {
  std::vector<double> levels;
  for (int k = 1; k < 256; ++k) levels.push_back(k / 256.0);
  for (int k = 9; k <= static_cast<int>(std::bit_width(draws)) + 2; ++k) {
    levels.push_back(std::ldexp(1, -k));
    levels.push_back(1 - std::ldexp(1, -k));
  }
  std::sort(levels.begin(), levels.end());
  return levels;
}

/// The last value of each cell but the final one, and every cell's probability.
struct cell_layout {
  std::vector<std::int64_t> edges;
  std::vector<double> chances;
};

cell_layout lay_out_cells(std::uint64_t draws, std::int64_t low, std::int64_t high,
                          const std::function<double(std::int64_t)>& cdf) {
  cell_layout cells;
  double reached = 0;
  const auto end_cell = [&](std::int64_t edge) {
    const double below = std::clamp(cdf(edge), reached, 1.0);
    cells.edges.push_back(edge);
    cells.chances.push_back(below - reached);
    reached = below;
  };
  for (const double level : cell_levels(draws)) {
    if (level <= reached) continue;
    // Bisects until it finds a value a little past the level, or else the first that reaches it.
    const double slack = std::min({level, 1 - level, 1 / 256.0}) / 8;
    std::int64_t first = low;
    std::int64_t last = high;
    while (first < last) {
      const std::int64_t middle = std::midpoint(first, last);
      const double below = cdf(middle);
      if (std::isnan(below)) throw std::domain_error("the law's CDF gave NaN");
      below < level ? first = middle + 1 : last = middle;
      if (below >= level && below <= level + slack) break;
    }
    if (first == last && last > low) end_cell(last - 1);  // a heavy value gets a cell to itself
    if (last == high) break;
    end_cell(last);
    low = last + 1;
  }
  cells.chances.push_back(1 - reached);
  return cells;
}

/// Finds a value's cell. A guide over equal stretches of values settles most without a search.
class cell_finder {
 public:
  cell_finder(std::span<const std::int64_t> edges, std::uint64_t draws) : edges_(edges) {
    if (edges.empty()) return;
    first_ = edges.front();
    const std::uint64_t reach = offset_of(edges.back());
    while (reach >> shift_ > std::clamp<std::uint64_t>(draws / 16, 1, 1 << 23)) ++shift_;
    guide_.resize(static_cast<std::size_t>(reach >> shift_) + 1);
    std::uint16_t cell = 0;
    for (std::size_t k = 0; k < guide_.size(); ++k) {
      while (offset_of(edges[cell]) < std::uint64_t{k} << shift_) ++cell;
      guide_[k] = cell;
    }
  }

  /// The number of edges below `value`.
  std::size_t operator()(std::int64_t value) const {
    if (edges_.empty() || value <= first_) return 0;
    if (value > edges_.back()) return edges_.size();
    std::size_t cell = guide_[static_cast<std::size_t>(offset_of(value) >> shift_)];
    while (edges_[cell] < value) ++cell;
    return cell;
  }

 private:
  [[nodiscard]] std::uint64_t offset_of(std::int64_t value) const {
    return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(first_);
  }

  std::span<const std::int64_t> edges_;
  std::vector<std::uint16_t> guide_;
  std::int64_t first_ = 0;
  unsigned shift_ = 0;
};

/// Doubles as integers in the same order.
std::int64_t rank_of_real(double x) {
  const auto magnitude = std::bit_cast<std::int64_t>(std::fabs(x));
  const std::int64_t sign = std::bit_cast<std::int64_t>(x) >> 63;
  return (magnitude ^ sign) - sign;
}

double real_of_rank(std::int64_t rank) {
  return rank < 0 ? -std::bit_cast<double>(-rank) : std::bit_cast<double>(rank);
}

}  // namespace

::testing::AssertionResult fits(const fit& result) {
  return ::testing::AssertionResult(result.p_overall >= 1e-6 && result.p_edges >= 1e-6)
         << "chi-square " << result.chi_square << " on " << result.degrees
         << " degrees, p = " << result.p_overall << "; worst edge at " << result.worst_edge
         << ", p = " << result.p_edges;
}

fit fit_of_cells(std::span<const std::uint64_t> observed, std::span<const double> chances) {
  if (observed.size() != chances.size() ||
      !(std::fabs(std::accumulate(chances.begin(), chances.end(), 0.0) - 1) < 1e-9)) {
    throw std::invalid_argument("each cell needs a probability, and they must add up to 1");
  }
  const auto draws =
      static_cast<double>(std::accumulate(observed.begin(), observed.end(), std::uint64_t{0}));
  fit result;
  double seen = 0;
  double expected = 0;
  double seen_before_pool = 0;
  double expected_before_pool = 0;
  for (std::size_t i = 0; i < observed.size(); ++i) {
    seen += static_cast<double>(observed[i]);
    expected += draws * chances[i];
    const bool last = i + 1 == observed.size();
    const double pool = expected - expected_before_pool;
    if (last || (pool >= 20 && draws - expected >= 20)) {
      result.chi_square += std::pow(seen - seen_before_pool - pool, 2) / pool;
      result.degrees += last ? 0 : 1;
      seen_before_pool = seen;
      expected_before_pool = expected;
    }
    const bool impossible = chances[i] == 0 && observed[i] != 0;
    const double tail = last ? 1 : binomial_tail(seen, expected, draws);
    const double p = impossible ? 0 : 2 * static_cast<double>(observed.size()) * tail;
    if (p < result.p_edges) {
      result.p_edges = p;
      result.worst_edge = expected / draws;
    }
  }
  result.p_overall = chi_square_tail(result.chi_square, result.degrees);
  return result;
}

fit fit_of_counts(std::uint64_t draws, std::int64_t low, std::int64_t high,
                  const std::function<double(std::int64_t)>& cdf,
                  const std::function<void(std::span<std::int64_t>)>& fill) {
  const cell_layout cells = lay_out_cells(draws, low, high, cdf);
  const cell_finder cell_of{cells.edges, draws};
  std::vector<std::uint64_t> observed(cells.chances.size());
  std::vector<std::int64_t> block;
  for (std::uint64_t left = draws; left != 0; left -= block.size()) {
    block.resize(static_cast<std::size_t>(std::min<std::uint64_t>(left, 1 << 14)));
    fill(block);
    for (const std::int64_t value : block) {
      if (value < low || value > high) throw std::range_error("a draw is outside the support");
      ++observed[cell_of(value)];
    }
  }
  return fit_of_cells(observed, cells.chances);
}

fit fit_of_reals(std::uint64_t draws, const std::function<double(double)>& cdf,
                 const std::function<void(std::span<double>)>& fill) {
  std::vector<double> values;
  return fit_of_counts(
      draws, rank_of_real(-DBL_MAX), rank_of_real(DBL_MAX),
      [&](std::int64_t rank) { return cdf(real_of_rank(rank)); },
      [&](std::span<std::int64_t> ranks) {
        values.resize(ranks.size());
        fill(values);
        std::transform(values.begin(), values.end(), ranks.begin(), rank_of_real);
      });
}

std::uint64_t fit_draws(std::uint64_t usual) {
  const char* const asked = std::getenv("SEEDLOT_FIT_DRAWS");
  return asked == nullptr ? usual : static_cast<std::uint64_t>(std::stod(asked));
}

}  // namespace seedlot::testing
