#include "outcomes/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "tails.hpp"

namespace seedlot::battery::detail {
namespace {

constexpr double least_usable_count = least_expected / 2.0;

}  // namespace

check not_applicable(std::string variant, std::string reason) {
  return {.variant = std::move(variant), .detail = std::move(reason)};
}

check chi_square_check(std::string variant, double statistic, std::size_t degrees, double count) {
  if (degrees == 0 || count < least_usable_count) return not_applicable(std::move(variant));
  return {std::move(variant),
          chi_square_tail(statistic, static_cast<double>(degrees)),
          {.count = count},
          fmt::format("chi-square {:.1f}, df {}", statistic, degrees)};
}

check normal_check(std::string variant, double z, double count) {
  if (count < least_usable_count) return not_applicable(std::move(variant));
  return {std::move(variant), normal_tails(z), {.count = count}, fmt::format("z = {:.2f}", z)};
}

check pooled_check(std::string variant, std::span<const std::uint64_t> counts,
                   std::span<const double> law, double least) {
  const auto total = static_cast<double>(std::reduce(counts.begin(), counts.end()));
  std::vector<std::uint64_t> pooled{0};
  std::vector<double> pooled_law{0};
  double left = 1;
  for (std::size_t cell = 0; cell < law.size(); ++cell) {
    if (pooled_law.back() * total >= least && left * total >= least) {
      pooled.push_back(0);
      pooled_law.push_back(0);
    }
    pooled.back() += counts[cell];
    pooled_law.back() += law[cell];
    left -= law[cell];
  }
  return chi_square_check(std::move(variant), pearson(pooled, pooled_law), pooled.size() - 1,
                          total * *std::min_element(pooled_law.begin(), pooled_law.end()));
}

}  // namespace seedlot::battery::detail
