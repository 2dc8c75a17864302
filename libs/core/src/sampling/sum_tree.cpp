#include <seedlot/core/detail/sum_tree.hpp>

#include <algorithm>
#include <bit>
#include <string>

#include <maths/exactly.hpp>
#include <seedlot/core/detail/weights.hpp>
#include <seedlot/core/unit.hpp>
#include <weights/weight_count.hpp>

namespace seedlot::detail {
namespace {

constexpr double shrinking = 0x1p-64;
constexpr const char* total_too_large = "the weights must add up to less than 2^64";

void check_real_weight(std::size_t index, double weight) {
  if (is_non_negative(weight)) return;
  refuse(("the weight at index " + std::to_string(index) + " is negative or not finite").c_str());
}

}  // namespace

template <class Weight>
sum_tree<Weight>::sum_tree(std::span<const Weight> weights) : size_(weights.size()) {
  check_weight_count(size_);
  const std::size_t leaves = std::bit_ceil(size_);
  nodes_.resize(2 * leaves);
  std::copy(weights.begin(), weights.end(), &nodes_[leaves]);
  for (std::size_t i = leaves; --i > 0;) nodes_[i] = nodes_[2 * i] + nodes_[2 * i + 1];
}

template <class Weight>
void sum_tree<Weight>::set(std::size_t index, Weight weight) {
  if (index == nodes_.size() / 2) {
    std::vector<Weight> longer(weights().begin(), weights().end());
    longer.push_back(weight);
    *this = sum_tree{longer};
    return;
  }
  size_ = std::max(size_, index + 1);
  Weight* const nodes = nodes_.data();
  std::size_t node = nodes_.size() / 2 + index;
  for (; node > 1; node /= 2) {
    nodes[node] = weight;
    weight += nodes[node ^ 1];
  }
  nodes[node] = weight;
}

template <class Weight>
std::size_t sum_tree<Weight>::find(Weight target, Weight scale) const {
  const std::size_t leaves = nodes_.size() / 2;
  std::size_t node = 1;
  while (node < leaves) {
    node *= 2;
    const Weight left = nodes_[node] * scale;
    // Rounding can carry the target past the end, so an empty right side is never entered. The
    // step is written as a mask, since a branch here would be mispredicted half the time.
    const std::uint64_t right = std::uint64_t{target >= left} & std::uint64_t{nodes_[node + 1] > 0};
    target -= std::bit_cast<Weight>(std::bit_cast<std::uint64_t>(left) & (0 - right));
    node += static_cast<std::size_t>(right);
  }
  return node - leaves;
}

whole_weights::whole_weights(std::span<const std::uint64_t> weights) : sums_(weights) {
  std::uint64_t total = 0;
  for (const std::uint64_t weight : weights) {
    total += weight;
    require(total >= weight, total_too_large);
  }
}

void whole_weights::set(std::size_t index, std::uint64_t weight) {
  const std::uint64_t others = sums_.total() - (index < sums_.size() ? sums_.weights()[index] : 0);
  require(weight <= ~others, total_too_large);
  sums_.set(index, weight);
}

std::size_t whole_weights::index_at(std::uint64_t target) const { return sums_.find(target, 1); }

real_weights::real_weights(std::span<const double> weights) {
  for (std::size_t i = 0; i < weights.size(); ++i) check_real_weight(i, weights[i]);
  exactly([&] {
    sums_ = sum_tree{weights};
    shrink_if_overflowed();
  });
}

void real_weights::set(std::size_t index, double weight) {
  check_real_weight(index, weight);
  exactly([&] {
    sums_.set(index, weight);
    if (shrunk_.size() != 0) shrunk_.set(index, weight * shrinking);
    shrink_if_overflowed();
  });
}

void real_weights::shrink_if_overflowed() {
  if (is_finite(sums_.total()) || shrunk_.size() != 0) return;
  std::vector<double> weights(sums_.weights().begin(), sums_.weights().end());
  for (double& weight : weights) weight *= shrinking;
  shrunk_ = sum_tree<double>{weights};
}

std::size_t real_weights::index_of(std::uint64_t word) const {
  return exactly([&] {
    const sum_tree<double>& sums = is_finite(sums_.total()) ? sums_ : shrunk_;
    // A fraction of a tiny total would lose its digits among the subnormal numbers.
    const double scale = sums.total() < 0x1p-800 ? 0x1p512 : 1;
    return sums.find(unit_of(word) * (sums.total() * scale), scale);
  });
}

}  // namespace seedlot::detail
