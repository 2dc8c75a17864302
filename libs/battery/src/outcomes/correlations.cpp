// Scores have mean 0 and variance 1 under the stated law, so a sum of products of two of them is
// nearly normal, with a known mean and variance.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "outcomes/checks.hpp"
#include "tails.hpp"

namespace seedlot::battery::detail {
namespace {

constexpr std::size_t farthest_partner = 64;
constexpr std::size_t longest_lag = 8;
constexpr std::size_t most_pair_classes = 64;

/// The count for which Bernstein's bound on these products is that of a Poisson count.
double product_count(const outcome_model& model, double variance) {
  return variance / std::pow(model.largest_score(), 4);
}

/// The variance of the product of the scores of two selections in one draw.
double product_variance(const outcome_model& model) {
  if (model.replacement) return 1;
  const auto n = static_cast<double>(model.range);
  const double fourth_moment = 0.6 * (3 * n * n - 7) / (n * n - 1);
  return (n - fourth_moment) / (n - 1) - model.correlation * model.correlation;
}

/// Each selection against the one in the same position `lag` draws earlier.
check check_lag(const outcome_model& model, std::size_t lag) {
  const std::size_t gap = lag * model.selections;
  double sum = 0;
  for (std::size_t at = gap; at < model.values.size(); ++at) {
    sum += model.score(model.values[at]) * model.score(model.values[at - gap]);
  }
  const double variance =
      static_cast<double>(model.values.size() - gap) *
      (1 + static_cast<double>(model.selections - 1) * model.correlation * model.correlation);
  return normal_check(fmt::format("lag {}", lag), sum / std::sqrt(variance),
                      product_count(model, variance));
}

/// Each draw's first selection against the last of the draw before.
check check_joins(const outcome_model& model) {
  double sum = 0;
  for (std::size_t index = 1; index < model.draws; ++index) {
    sum += model.score(model.draw(index - 1).back()) * model.score(model.draw(index).front());
  }
  const auto variance = static_cast<double>(model.draws - 1);
  return normal_check("last to first", sum / std::sqrt(variance), product_count(model, variance));
}

/// Successive values in pairs, which shows a dependence that is not linear.
check check_pairs(std::string variant, std::span<const std::uint32_t> values,
                  const grouping& groups) {
  std::vector<double> law;
  for (const double first : groups.law()) {
    for (const double second : groups.law()) law.push_back(first * second);
  }
  std::vector<std::uint64_t> counts(law.size());
  const std::size_t pairs = values.size() / 2;
  for (std::size_t i = 0; i < pairs; ++i) {
    ++counts[groups.class_of(values[2 * i]) * groups.size() + groups.class_of(values[2 * i + 1])];
  }
  return chi_square_check(std::move(variant), pearson(counts, law), law.size() - 1,
                          static_cast<double>(pairs) * std::pow(groups.least_chance(), 2));
}

}  // namespace

std::vector<check> interplay_checks(const outcome_model& model) {
  if (model.is_sorted()) return {not_applicable("", needs_order)};
  const std::size_t k = model.selections;
  if (k == 1) return {not_applicable("", "a draw has one selection")};
  if (!model.replacement && model.range == 2) {
    return {not_applicable("", "the first selection decides the second")};
  }
  const std::size_t reach = std::min(k - 1, farthest_partner);
  std::vector<double> sums(k * reach);  // by position, then distance to its partner
  std::vector<double> scores(k);
  for (std::size_t index = 0; index < model.draws; ++index) {
    for (std::size_t i = 0; i < k; ++i) scores[i] = model.score(model.draw(index)[i]);
    for (std::size_t i = 0; i < k; ++i) {
      const double score = scores[i];
      for (std::size_t step = 0; step < std::min(reach, k - 1 - i); ++step) {
        sums[i * reach + step] += score * scores[i + step + 1] - model.correlation;
      }
    }
  }
  const auto worst = std::max_element(sums.begin(), sums.end(),
                                      [](double a, double b) { return std::abs(a) < std::abs(b); });
  const double variance = static_cast<double>(model.draws) * product_variance(model);
  check result = normal_check("", *worst / std::sqrt(variance), product_count(model, variance));
  if (!result.p_value) return {result};
  const auto at = static_cast<std::size_t>(worst - sums.begin());
  const std::size_t pairs = reach * k - reach * (reach + 1) / 2;
  result.smallest_of = static_cast<double>(pairs);
  result.detail += fmt::format(" for positions {} and {}, the worst of {} pairs", at / reach + 1,
                               at / reach + at % reach + 2, pairs);
  return {result};
}

std::vector<check> serial_checks(const outcome_model& model) {
  if (model.is_sorted()) return {not_applicable("", needs_order)};
  std::vector<check> checks;
  for (std::size_t lag = 1; lag <= longest_lag; ++lag) checks.push_back(check_lag(model, lag));
  if (model.selections > 1) checks.push_back(check_joins(model));
  const auto values = model.independent();
  const auto affordable = static_cast<std::size_t>(
      std::sqrt(static_cast<double>(values.size()) / (2 * least_expected)));
  const std::size_t most = std::min(affordable, most_pair_classes);
  checks.push_back(check_pairs("pairs", values, model.classes(most)));
  if (model.is_even() && model.range > most) {
    const auto classes = static_cast<std::uint32_t>(std::bit_floor(most));
    checks.push_back(
        check_pairs("low-bit pairs", values, grouping::remainders(model.range, classes)));
  }
  return checks;
}

}  // namespace seedlot::battery::detail
