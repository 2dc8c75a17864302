// How many draws it takes to see every outcome, again and again. Where the range is too large for
// that, or the outcomes are weighted, it collects a few classes of outcomes.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "outcomes/checks.hpp"

namespace seedlot::battery::detail {
namespace {

constexpr std::uint64_t most_coupons = 256;
constexpr std::size_t most_weighted_coupons = 10;
constexpr double least_collections = 200;
/// Longer collections, which are this rare, share the last cell.
constexpr double long_tail = 0.01;

/// Entry t is the chance that a collection takes t + 1 draws; `unfinished()` makes one more draw.
std::vector<double> collection_law(auto unfinished) {
  std::vector<double> law;
  double left = 1;
  while (left > long_tail) {
    const double after = std::min(left, unfinished());
    law.push_back(left - after);
    left = after;
  }
  law.push_back(left);
  return law;
}

/// A Markov chain on the number of outcomes seen.
std::vector<double> even_collection_law(std::size_t range, std::size_t selections) {
  std::vector<double> seen(range + 1);
  seen[0] = 1;
  return collection_law([&] {
    for (std::size_t taken = 0; taken < selections; ++taken) {
      for (std::size_t count = range; count-- > taken;) {
        const double gain =
            seen[count] * static_cast<double>(range - count) / static_cast<double>(range - taken);
        seen[count + 1] += gain;
        seen[count] -= gain;
      }
    }
    return 1 - seen[range];
  });
}

/// Inclusion and exclusion over the sets of classes that are still missing.
std::vector<double> class_collection_law(std::span<const double> chances) {
  std::vector<double> outside{1};
  std::vector<double> terms{-1};
  for (const double chance : chances) {
    for (std::size_t i = 0, sets = outside.size(); i < sets; ++i) {
      outside.push_back(outside[i] - chance);
      terms.push_back(-terms[i]);
    }
  }
  return collection_law([&] {
    double unfinished = 0;
    for (std::size_t i = 1; i < terms.size(); ++i) unfinished += terms[i] *= outside[i];
    return unfinished;
  });
}

check check_collections(std::span<const std::uint32_t> values, std::size_t selections,
                        const grouping& coupons, std::span<const double> law) {
  std::vector<std::uint64_t> counts(law.size());
  std::vector<std::size_t> last_collection(coupons.size());
  std::size_t collection = 1;
  std::size_t held = 0;
  std::size_t length = 0;
  for (; !values.empty(); values = values.subspan(selections)) {
    for (const std::uint32_t value : values.first(selections)) {
      held += std::exchange(last_collection[coupons.class_of(value)], collection) != collection;
    }
    ++length;
    if (held < coupons.size()) continue;
    ++counts[std::min(length, law.size()) - 1];
    ++collection;
    held = length = 0;
  }
  check result = pooled_check(
      "", counts, law, std::max<double>(least_expected, static_cast<double>(collection) / 40));
  if (result.p_value) {
    result.detail += fmt::format(", {} sets of {}", collection - 1, coupons.size());
  }
  return result;
}

}  // namespace

std::vector<check> coupon_checks(const outcome_model& model) {
  // Draws that hold half of the range complete a set too soon for its length to vary much.
  const bool whole_draws = !model.replacement && 2 * model.selections <= model.range;
  const auto values = whole_draws ? model.values : model.independent();
  const auto range = static_cast<double>(model.range);
  if (model.is_sorted() && !whole_draws) return {not_applicable("", needs_order)};
  if (model.is_even() && model.range <= most_coupons &&
      static_cast<double>(values.size()) >= least_collections * range * (1 + std::log(range))) {
    const auto coupons = static_cast<std::size_t>(model.range);
    const std::size_t selections = whole_draws ? model.selections : 1;
    return {check_collections(values, selections, model.classes(coupons),
                              even_collection_law(coupons, selections))};
  }
  if (model.is_sorted()) return {not_applicable("")};
  const auto affordable = static_cast<std::size_t>(static_cast<double>(model.independent().size()) /
                                                   (3 * least_collections));
  for (std::size_t most = std::min<std::size_t>(affordable, 1000); most >= 2; most = most * 4 / 5) {
    const grouping coupons = model.classes(most);
    if (coupons.size() > most_weighted_coupons) continue;
    if (coupons.size() < 2) break;
    return {
        check_collections(model.independent(), 1, coupons, class_collection_law(coupons.law()))};
  }
  return {not_applicable("")};
}

}  // namespace seedlot::battery::detail
