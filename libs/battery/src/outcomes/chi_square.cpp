// The table of position against outcome splits into its totals and the rest. With correlation r
// between the k selections of a draw, Pearson's statistic is 1 + (k - 1) r times a chi-square for
// the totals, and 1 - r times one for the rest.

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "outcomes/checks.hpp"
#include "tails.hpp"

namespace seedlot::battery::detail {
namespace {

constexpr std::size_t most_total_classes = 1 << 16;
constexpr std::size_t most_position_classes = 1 << 10;

check check_totals(std::string variant, const outcome_model& model, const grouping& groups) {
  if (!model.replacement && model.selections == model.range) {
    return not_applicable(std::move(variant), "every draw holds every outcome");
  }
  std::vector<std::uint64_t> counts(groups.size());
  for (const std::uint32_t value : model.values) ++counts[groups.class_of(value)];
  const double spread = 1 + static_cast<double>(model.selections - 1) * model.correlation;
  return chi_square_check(
      std::move(variant), pearson(counts, groups.law()) / spread, groups.size() - 1,
      static_cast<double>(model.values.size()) * groups.least_chance() * spread);
}

check check_positions(const outcome_model& model) {
  if (model.is_sorted()) return not_applicable("positions", needs_order);
  const grouping groups =
      model.classes(std::min(most_position_classes, model.draws / least_expected));
  const std::size_t width = groups.size();
  std::vector<std::uint64_t> table(model.selections * width);
  for (std::size_t index = 0; index < model.draws; ++index) {
    std::size_t row = 0;
    for (const std::uint32_t value : model.draw(index))
      ++table[width * row++ + groups.class_of(value)];
  }
  std::vector<std::uint64_t> totals(width);
  double statistic = 0;
  for (auto rest = std::span{table}; !rest.empty(); rest = rest.subspan(width)) {
    statistic += pearson(rest.first(width), groups.law());
    for (std::size_t group = 0; group < width; ++group) totals[group] += rest[group];
  }
  statistic -= pearson(totals, groups.law());
  return chi_square_check("positions", statistic / (1 - model.correlation),
                          (width - 1) * (model.selections - 1),
                          static_cast<double>(model.draws) * groups.least_chance());
}

}  // namespace

std::vector<check> chi_square_checks(const outcome_model& model) {
  const auto impossible =
      std::find_if(model.values.begin(), model.values.end(),
                   [&](std::uint32_t value) { return model.chance(value) == 0; });
  if (impossible != model.values.end()) {
    const auto index = static_cast<std::size_t>(impossible - model.values.begin());
    return {{"totals",
             0.0,
             {},
             fmt::format("draw {} holds an outcome of weight 0", index / model.selections + 1)}};
  }
  const std::size_t most = std::min(most_total_classes, model.values.size() / least_expected);
  std::vector<check> checks{check_totals("totals", model, model.classes(most))};
  if (model.is_even() && model.range > most) {
    // Stretches of a large range hide a fault in the last digits.
    const auto classes =
        static_cast<std::uint32_t>(std::bit_floor(std::min<std::size_t>(most, 256)));
    checks.push_back(check_totals("low bits", model, grouping::remainders(model.range, classes)));
  }
  if (model.selections > 1) checks.push_back(check_positions(model));
  return checks;
}

}  // namespace seedlot::battery::detail
