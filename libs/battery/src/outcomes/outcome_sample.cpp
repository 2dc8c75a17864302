#include <fmt/format.h>
#include <seedlot/battery/outcomes.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace seedlot::battery {
namespace {

std::uint64_t above(std::int64_t low, std::int64_t value) {
  return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(low);
}

void check_outcome_weights(const outcome_rules& rules, std::uint64_t range) {
  if (rules.weights.size() != range) {
    throw std::invalid_argument(
        fmt::format("there are {} weights for {} outcomes", rules.weights.size(), range));
  }
  const auto& weights = rules.weights;
  if (!rules.replacement &&
      std::count(weights.begin(), weights.end(), weights[0]) != std::ssize(weights)) {
    throw std::invalid_argument("draws with unequal weights can be tested only with replacement");
  }
  std::size_t possible = 0;
  for (const double weight : rules.weights) {
    if (!std::isfinite(weight) || weight < 0) {
      throw std::invalid_argument(fmt::format("the weight {} is not a number from 0 up", weight));
    }
    possible += weight > 0 ? 1 : 0;
  }
  if (possible < 2) throw std::invalid_argument("at least two weights must be above 0");
}

std::uint64_t checked_range(const outcome_rules& rules) {
  if (rules.low >= rules.high || above(rules.low, rules.high) >= max_outcome_range) {
    throw std::invalid_argument(fmt::format("the range {} to {} must hold from 2 to {} outcomes",
                                            rules.low, rules.high, max_outcome_range));
  }
  const std::uint64_t range = above(rules.low, rules.high) + 1;
  if (rules.selections < 1 || rules.selections > max_selections) {
    throw std::invalid_argument(fmt::format("a draw has from 1 to {} selections, not {}",
                                            max_selections, rules.selections));
  }
  if (!rules.replacement && rules.selections > range) {
    throw std::invalid_argument(
        fmt::format("{} selections cannot be made from {} outcomes without replacement",
                    rules.selections, range));
  }
  if (!rules.weights.empty()) check_outcome_weights(rules, range);
  return range;
}

}  // namespace

outcome_sample::outcome_sample(outcome_rules rules)
    : rules_{std::move(rules)}, range_{checked_range(rules_)} {
  if (!rules_.replacement) rules_.weights.clear();
}

void outcome_sample::add(std::span<const std::int64_t> draw) {
  if (draw.size() != rules_.selections) {
    throw std::invalid_argument(
        fmt::format("the draw has {} selections, not {}", draw.size(), rules_.selections));
  }
  for (const std::int64_t value : draw) {
    if (value < rules_.low || value > rules_.high) {
      throw std::invalid_argument(
          fmt::format("{} is outside the range {} to {}", value, rules_.low, rules_.high));
    }
  }
  if (!rules_.replacement) {
    sorted_.assign(draw.begin(), draw.end());
    std::sort(sorted_.begin(), sorted_.end());
    if (const auto twice = std::adjacent_find(sorted_.begin(), sorted_.end());
        twice != sorted_.end()) {
      throw std::invalid_argument(
          fmt::format("{} comes twice in a draw without replacement", *twice));
    }
  }
  if (values_.size() + draw.size() > max_sample_values) {
    throw std::invalid_argument(
        fmt::format("a sample holds at most {} selections; test it in parts", max_sample_values));
  }
  for (const std::int64_t value : draw) {
    values_.push_back(static_cast<std::uint32_t>(above(rules_.low, value)));
  }
}

}  // namespace seedlot::battery
