// How many selections of each draw were also in the draw before. Given that draw, the number is
// hypergeometric without replacement, and binomial with it.

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "outcomes/checks.hpp"

namespace seedlot::battery::detail {
namespace {

/// Adds `share` times the law on [first, law.size()) in which P(j + 1) / P(j) is `ratio(j)`.
void add_law(std::vector<double>& law, double share, std::size_t first, const auto& ratio) {
  std::vector<double> logs{0};
  for (std::size_t j = first; j + 1 < law.size(); ++j) {
    logs.push_back(logs.back() + std::log(ratio(static_cast<double>(j))));
  }
  const double peak = *std::max_element(logs.begin(), logs.end());
  double total = 0;
  for (double& term : logs) total += term = std::exp(term - peak);
  for (std::size_t i = 0; i < logs.size(); ++i) law[first + i] += share * logs[i] / total;
}

/// `draws_by_chance` counts the earlier draws by the chance that a selection falls in them.
std::vector<double> overlap_count_law(const outcome_model& model,
                                      const std::unordered_map<double, double>& draws_by_chance) {
  const auto k = static_cast<double>(model.selections);
  std::vector<double> law(model.selections + 1);
  if (!model.replacement) {
    const double spare = static_cast<double>(model.range) - 2 * k;
    add_law(law, 1, static_cast<std::size_t>(std::max(0.0, -spare)),
            [&](double j) { return (k - j) * (k - j) / ((j + 1) * (spare + j + 1)); });
    return law;
  }
  for (const auto& entry : draws_by_chance) {
    const double odds = entry.first / std::max(1 - entry.first, 1e-16);
    add_law(law, entry.second / static_cast<double>(model.draws - 1), 0,
            [&](double j) { return odds * (k - j) / (j + 1); });
  }
  return law;
}

}  // namespace

std::vector<check> overlap_checks(const outcome_model& model) {
  if (!model.replacement && model.selections == model.range) {
    return {not_applicable("", "every draw holds every outcome")};
  }
  std::vector<std::uint64_t> counts(model.selections + 1);
  std::unordered_map<double, double> draws_by_chance;
  std::vector<std::uint32_t> earlier;
  for (std::size_t index = 1; index < model.draws; ++index) {
    earlier.assign(model.draw(index - 1).begin(), model.draw(index - 1).end());
    std::sort(earlier.begin(), earlier.end());
    earlier.erase(std::unique(earlier.begin(), earlier.end()), earlier.end());
    double chance = 0;
    for (const std::uint32_t value : earlier) chance += model.chance(value);
    ++draws_by_chance[chance];
    std::size_t shared = 0;
    for (const std::uint32_t value : model.draw(index)) {
      shared += std::binary_search(earlier.begin(), earlier.end(), value) ? 1 : 0;
    }
    ++counts[shared];
  }
  return {pooled_check("", counts, overlap_count_law(model, draws_by_chance))};
}

}  // namespace seedlot::battery::detail
