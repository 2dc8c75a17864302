#include <seedlot/core/detail/alias_table.hpp>

#include <algorithm>
#include <bit>
#include <utility>

#include <maths/exactly.hpp>
#include <seedlot/core/detail/weights.hpp>
#include <seedlot/core/detail/wide.hpp>
#include <weights/weight_count.hpp>

// Masses count words modulo 2^64. They add up to 2^64, so an outcome that has every word has the
// mass 0, like all the others. Both constructors deal with that case themselves.

namespace seedlot::detail {
namespace {

double pairwise_sum(std::span<const double> weights, double unit) {
  if (const std::size_t half = weights.size() / 2; half >= 8) {
    return pairwise_sum(weights.first(half), unit) + pairwise_sum(weights.subspan(half), unit);
  }
  double sum = 0;
  for (const double weight : weights) sum += weight * unit;
  return sum;
}

/// Each weight's share of 2^64 words, rounded down. The greatest takes up the rounding of the
/// others.
std::vector<std::uint64_t> shares_of(std::span<const double> weights, std::size_t greatest) {
  // A power of two that keeps the total finite and far from the subnormal numbers.
  const double unit = weights[greatest] > 1 ? 0x1p-64 : 0x1p512;
  const double scale = 0x1p64 / pairwise_sum(weights, unit);
  std::vector<std::uint64_t> masses;
  masses.reserve(std::bit_ceil(weights.size()));
  masses.resize(weights.size());
  std::uint64_t others = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (i != greatest) others += masses[i] = static_cast<std::uint64_t>(weights[i] * unit * scale);
  }
  masses[greatest] = 0 - others;
  return masses;
}

}  // namespace

alias_table::alias_table(std::vector<std::uint64_t> weights) : size_(weights.size()) {
  require(!weights.empty(), "there are no weights; at least one is needed");
  check_weight_count(size_);
  std::uint64_t total = 0;
  for (const std::uint64_t weight : weights) {
    require(total + weight >= total, "whole-number weights must add up to less than 2^64");
    total += weight;
  }
  require(total != 0, "the weights are all zero; at least one must be above 0");

  const auto only = std::find(weights.begin(), weights.end(), total);
  if (only != weights.end()) {
    build_certain(only - weights.begin());
    return;
  }
  const std::uint64_t words_per_unit = (0 - total) / total + 1;
  for (std::uint64_t& weight : weights) weight *= words_per_unit;
  if (const std::uint64_t rejected = (0 - total) % total; rejected != 0) {
    weights.push_back(rejected);
  }
  build(std::move(weights));
}

alias_table::alias_table(std::span<const double> weights) : size_(weights.size()) {
  const double largest = check_weights(weights);
  const auto is_largest = [&](double weight) { return bits_of(weight) == bits_of(largest); };
  const std::size_t greatest =
      std::find_if(weights.begin(), weights.end(), is_largest) - weights.begin();
  std::vector<std::uint64_t> masses = exactly([&] { return shares_of(weights, greatest); });
  masses[greatest] == 0 ? build_certain(greatest) : build(std::move(masses));
}

void alias_table::lay_out(std::size_t outcomes) {
  column_bits_ = std::max(1U, static_cast<unsigned>(std::bit_width(outcomes - 1)));
  alias_mask_ = (std::uint64_t{1} << column_bits_) - 1;
  columns_.resize(static_cast<std::size_t>(alias_mask_) + 1);
}

void alias_table::build_certain(std::size_t outcome) {
  lay_out(size_);
  std::fill(columns_.begin(), columns_.end(), outcome);
}

// The light outcomes are taken in order, each topped up by the first outcome that is still heavy.
// A heavy one that this leaves light is topped up at once by the next.
void alias_table::build(std::vector<std::uint64_t> masses) {
  const std::size_t outcomes = masses.size();
  columns_ = std::move(masses);
  lay_out(outcomes);
  const std::uint64_t capacity = std::uint64_t{1} << (64 - column_bits_);

  std::vector<std::uint32_t> order(columns_.size());  // light from the front, heavy from the back
  std::size_t lights = 0;
  std::size_t heavy = order.size() - 1;
  for (std::uint32_t i = 0; i < order.size(); ++i) {
    const bool light = columns_[i] < capacity;
    order[lights] = order[heavy - (i - lights)] = i;
    lights += light ? 1 : 0;
  }

  const auto top_up = [&](std::uint32_t light, std::uint32_t donor) {
    columns_[donor] -= capacity - columns_[light];
    columns_[light] = columns_[light] << column_bits_ | donor;
  };
  for (std::size_t i = 0; i < lights; ++i) {
    top_up(order[i], order[heavy]);
    for (; columns_[order[heavy]] < capacity; --heavy) top_up(order[heavy], order[heavy - 1]);
  }
  for (std::size_t i = lights; i <= heavy; ++i) columns_[order[i]] = order[i];
}

std::vector<double> alias_table::probabilities() const {
  const auto capacity = std::uint64_t{1} << (64 - column_bits_);
  std::vector<wide> masses(columns_.size() + 1);
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const std::uint64_t own = columns_[i] >> column_bits_;
    const auto alias = static_cast<std::size_t>(columns_[i] & alias_mask_);
    masses[i] = masses[i] + wide{0, own};
    masses[alias] = masses[alias] + wide{0, capacity - own};
  }
  const auto as_double = [](wide x) {
    return static_cast<double>(x.high) * 0x1p64 + static_cast<double>(x.low);
  };
  const double accepted = as_double(wide{1, 0} - masses[size_]);
  std::vector<double> shares(size_);
  for (std::size_t i = 0; i < size_; ++i) shares[i] = as_double(masses[i]) / accepted;
  return shares;
}

}  // namespace seedlot::detail
