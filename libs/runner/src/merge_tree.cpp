#include "merge_tree.hpp"

#include <iterator>
#include <utility>

namespace seedlot::runner::detail {

void merge_tree::add(tree_node node) {
  if (any_order_ && !nodes_.empty()) {
    nodes_.begin()->second.total->merge(*node.total);
    return;
  }
  for (;;) {
    const auto sibling = nodes_.find(node.start ^ node.size);
    if (sibling == nodes_.end() || sibling->second.size != node.size) break;
    tree_node other = std::move(nodes_.extract(sibling).mapped());
    if (other.start < node.start) std::swap(node, other);
    node.total->merge(*other.total);
    node.size *= 2;
  }
  const std::uint64_t start = node.start;
  nodes_.emplace(start, std::move(node));
}

std::unique_ptr<partial> merge_tree::fold(iterator first, iterator last) {
  if (first == last) return std::move(first->second.total);
  const auto right = nodes_.lower_bound(tree_split(first->first, last->first));
  std::unique_ptr<partial> total = fold(first, std::prev(right));
  total->merge(*fold(right, last));
  return total;
}

std::unique_ptr<partial> merge_tree::finish() && {
  return nodes_.empty() ? nullptr : fold(nodes_.begin(), std::prev(nodes_.end()));
}

}  // namespace seedlot::runner::detail
