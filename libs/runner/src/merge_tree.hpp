// Puts finished stretches of rounds together, in whatever order they arrive.
#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include <seedlot/runner/detail/job.hpp>

namespace seedlot::runner::detail {

/// A node of the tree: the run's rounds among the `size` ids from `start`. `size` is a power of two
/// and divides `start`.
struct tree_node {
  std::uint64_t start;
  std::uint64_t size;
  std::unique_ptr<partial> total;
};

/// Siblings merge as soon as both are there, so it holds a few nodes for each unfinished stretch.
class merge_tree {
 public:
  /// If order does not matter, all nodes merge into one, whatever their places.
  explicit merge_tree(bool any_order) : any_order_(any_order) {}

  void add(tree_node node);

  [[nodiscard]] const std::map<std::uint64_t, tree_node>& nodes() const { return nodes_; }

  /// The root, or null if there are no nodes.
  [[nodiscard]] std::unique_ptr<partial> finish() &&;

 private:
  using iterator = std::map<std::uint64_t, tree_node>::iterator;

  std::unique_ptr<partial> fold(iterator first, iterator last);

  bool any_order_;
  std::map<std::uint64_t, tree_node> nodes_;  // By start.
};

}  // namespace seedlot::runner::detail
