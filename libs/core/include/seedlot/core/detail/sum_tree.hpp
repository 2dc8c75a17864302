#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace seedlot::detail {

/// Weights at the leaves of a full binary tree whose other nodes each hold the sum of two children.
/// A change adds up its ancestors afresh, so the sums depend on the present weights alone.
template <class Weight>
class sum_tree {
 public:
  sum_tree() = default;
  explicit sum_tree(std::span<const Weight> weights);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<const Weight> weights() const {
    return std::span(nodes_).subspan(nodes_.size() / 2, size_);
  }
  [[nodiscard]] Weight total() const { return nodes_.empty() ? 0 : nodes_[1]; }

  /// An index equal to the size adds a weight.
  void set(std::size_t index, Weight weight);
  /// The leaf whose stretch of the running sum holds `target`, with every sum times `scale`.
  /// The total must be above zero, and then so is the leaf's weight.
  [[nodiscard]] std::size_t find(Weight target, Weight scale) const;

 private:
  std::vector<Weight> nodes_;  // node i has the children 2i and 2i + 1
  std::size_t size_ = 0;
};

/// Whole-number weights, whose total fits in a word.
class whole_weights {
 public:
  explicit whole_weights(std::span<const std::uint64_t> weights);

  [[nodiscard]] const sum_tree<std::uint64_t>& sums() const { return sums_; }
  void set(std::size_t index, std::uint64_t weight);
  /// For a target below the total.
  [[nodiscard]] std::size_t index_at(std::uint64_t target) const;

 private:
  sum_tree<std::uint64_t> sums_;
};

/// Weights from the whole range of finite doubles.
class real_weights {
 public:
  explicit real_weights(std::span<const double> weights);

  [[nodiscard]] const sum_tree<double>& sums() const { return sums_; }
  void set(std::size_t index, double weight);
  [[nodiscard]] std::size_t index_of(std::uint64_t word) const;

 private:
  void shrink_if_overflowed();

  sum_tree<double> sums_;
  sum_tree<double> shrunk_;  // the weights times 2^-64; empty until the total first overflows
};

}  // namespace seedlot::detail
