#include "outcomes/outcome_model.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace seedlot::battery::detail {

grouping grouping::stretches(std::uint64_t range, std::uint64_t classes) {
  grouping groups;
  if (classes < range) groups.range_ = range;
  const auto start = [&](std::uint64_t group) { return (group * range + classes - 1) / classes; };
  for (std::uint64_t group = 0; group < classes; ++group) {
    groups.law_.push_back(static_cast<double>(start(group + 1) - start(group)) /
                          static_cast<double>(range));
  }
  return groups;
}

grouping grouping::remainders(std::uint64_t range, std::uint32_t classes) {
  grouping groups;
  groups.mask_ = classes - 1;
  for (std::uint64_t remainder = 0; remainder < classes; ++remainder) {
    const std::uint64_t members = (range - remainder + classes - 1) / classes;
    groups.law_.push_back(static_cast<double>(members) / static_cast<double>(range));
  }
  return groups;
}

grouping grouping::by_chance(std::span<const double> chances, std::span<const std::uint32_t> order,
                             double least_chance) {
  grouping groups;
  groups.table_.resize(chances.size());
  groups.law_.push_back(0);
  double left = 1;
  for (const std::uint32_t value : order) {
    if (groups.law_.back() >= least_chance && left >= least_chance) groups.law_.push_back(0);
    groups.table_[value] = static_cast<std::uint32_t>(groups.size() - 1);
    groups.law_.back() += chances[value];
    left -= chances[value];
  }
  return groups;
}

double grouping::least_chance() const { return *std::min_element(law_.begin(), law_.end()); }

// Chance puts two positions in order in all of 100 draws once in 2^100 samples.
void outcome_model::find_sorted_places(const auto& in_order) {
  std::vector<std::uint32_t> places(selections, 1);
  for (std::size_t at = 1; at < selections; ++at) {
    std::size_t index = 0;
    while (index < draws && in_order(draw(index)[at - 1], draw(index)[at])) ++index;
    if (index == draws) places[at] = places[at - 1] + 1;
  }
  if (std::count(places.begin(), places.end(), 2) != 0) sorted_places_ = std::move(places);
}

outcome_model::outcome_model(const outcome_sample& sample)
    : values{sample.values()},
      range{sample.range()},
      selections{sample.rules().selections},
      draws{sample.draws()},
      replacement{sample.rules().replacement || selections == 1},
      correlation{replacement ? 0 : -1 / static_cast<double>(range - 1)},
      even_chance_{1 / static_cast<double>(range)},
      middle_{static_cast<double>(range - 1) / 2},
      score_step_{std::sqrt(3 / (middle_ * (middle_ + 1)))},
      largest_score_{middle_ * score_step_} {
  if (!sample.rules().weights.empty()) weigh(sample.rules().weights);
  if (replacement) return;
  for (std::size_t index = 0; index < draws; ++index) firsts_.push_back(draw(index).front());
  if (selections == range) return;  // A shuffle has nothing but its order.
  find_sorted_places(std::less{});
  if (!is_sorted()) find_sorted_places(std::greater{});
}

void outcome_model::weigh(std::span<const double> weights) {
  const double largest = *std::max_element(weights.begin(), weights.end());
  for (const double weight : weights) chances_.push_back(weight / largest);
  const double total = std::reduce(chances_.begin(), chances_.end());
  double below = 0;
  double variance = 0;
  for (double& share : chances_) {
    share /= total;
    scores_.push_back(below + share / 2 - 0.5);
    variance += share * scores_.back() * scores_.back();
    below += share;
  }
  largest_score_ = 0;
  for (double& middle : scores_) {
    middle /= std::sqrt(variance);
    largest_score_ = std::max(largest_score_, std::abs(middle));
  }
  if (variance == 0) largest_score_ = HUGE_VAL;
  rarest_first_.resize(chances_.size());
  std::iota(rarest_first_.begin(), rarest_first_.end(), 0U);
  std::stable_sort(rarest_first_.begin(), rarest_first_.end(),
                   [this](std::uint32_t a, std::uint32_t b) { return chances_[a] < chances_[b]; });
}

grouping outcome_model::classes(std::size_t most) const {
  most = std::max<std::size_t>(most, 1);
  if (is_even()) return grouping::stretches(range, std::min<std::uint64_t>(range, most));
  return grouping::by_chance(chances_, rarest_first_, 0.999 / static_cast<double>(most));
}

}  // namespace seedlot::battery::detail
