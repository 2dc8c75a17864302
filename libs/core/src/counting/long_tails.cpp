// The constants of the laws with long tails: geometric, negative binomial and Zipf.

#include <algorithm>
#include <bit>

#include <counting/setup.hpp>
#include <seedlot/core/counting.hpp>

namespace seedlot::detail {
namespace {

/// The integral of the hat from 1 to x.
double zipf_area(const zipf_law& law, double x) {
  if (law.power == -1) return 1 - 1 / x;
  return portable_expm1(law.power * portable_log(x)) * law.root;
}

}  // namespace

geometric_law::geometric_law(double chance) : p(chance) {
  require(is_probability(p) && rank_of(p) >= rank_of(6e-18),
          "geometric_distribution: p must be from 6e-18 to 1");
  scale = -1 / portable_log1p(-p);
  // One exponential value is too coarse to fill more than 32 bits.
  low_bits = std::bit_width(whole_part(scale) >> 32);
  scale = std::bit_cast<double>(bits_of(scale) - (low_bits << 52));
  constexpr double greatest_exponential = 48;
  greatest = ((whole_part(greatest_exponential * scale) + 1) << low_bits) - 1;
}

negative_binomial_law::negative_binomial_law(double successes, double chance)
    : shape(successes), p(chance) {
  require(is_positive(shape), "negative_binomial_distribution: k must be finite and above 0");
  require(is_probability(p) && rank_of(p) >= rank_of(6e-18),
          "negative_binomial_distribution: p must be from 6e-18 to 1");
  const double k = unless_negligible(shape);
  const double q = 1 - p;
  const double odds = q / p;
  const double mean = k * odds;
  // The law's cumulants are those of a sub-gamma one with the scale 1 / p, so the chance of
  // exceeding this is below 2^-64.
  const double bound = mean + 9.5 * std::sqrt(mean / p) + 45 / p;
  require(bound <= 9e18,
          "negative_binomial_distribution: draws could exceed 9e18; lower k or raise p");
  greatest = whole_part(bound);
  if (mean < 64 && p >= 1.0 / 32) {
    invert_from_zero(narrow.inversion, walk_from_zero(k * q, q, greatest), mean,
                     portable_exp(-k * portable_log(p)));
  } else {
    means.emplace(shape, odds);
  }
}

zipf_law::zipf_law(std::uint64_t ranks, double exponent) : n(ranks), s(exponent) {
  require(n - 1 < greatest_count, "zipf_distribution: n must be from 1 to 2^63 - 1");
  require(is_non_negative(s), "zipf_distribution: the exponent must be finite and not negative");
  const double steepness = std::min(unless_negligible(s), 128.0);  // by then every draw is 1
  power = steepness == 1 ? 0x1p-70 : 1 - steepness;
  root = 1 / power;
  squeeze = steepness * (steepness + 1) * 0.05;
  // Ranks that share their top 24 bits are drawn together, so the hat covers all that share n's.
  const std::uint64_t covered = n | ((std::uint64_t{1} << std::bit_width(n >> 24)) - 1);
  least_area = zipf_area(*this, 1.5) - 1;
  area_span = zipf_area(*this, real_count(covered) + 0.5) - least_area;
}

}  // namespace seedlot::detail
