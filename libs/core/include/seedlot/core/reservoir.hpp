#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <seedlot/core/below.hpp>

namespace seedlot {

/// Keeps up to `capacity` items of a stream of unknown length. At every moment they are a sample
/// without bias, in random order, and they begin with what a smaller reservoir would hold.
///
/// The item that follows n others goes to place `below(n + 1)` if there is such a place, so each
/// takes one word, and one more per rejection. Memory goes with the items held.
template <class Item>
class reservoir {
 public:
  explicit reservoir(detail::count_argument capacity) : capacity_(capacity.value) {}

  template <class Offered = Item>
  void offer(Offered&& item, engine auto& source) {
    const std::uint64_t place = below(source, seen_ + 1);
    if (seen_ < capacity_) {
      items_.emplace_back(std::forward<Offered>(item));
      move_last_to(place);
    } else if (place < capacity_) {
      items_[static_cast<std::size_t>(place)] = Item(std::forward<Offered>(item));
    }
    ++seen_;
  }

  /// As `offer`, for items that are costly to make. Returns null if the next item is passed over,
  /// or else a new `Item{}` for the caller to fill in before the next call.
  [[nodiscard]] Item* admit(engine auto& source) {
    const std::uint64_t place = below(source, seen_ + 1);
    if (seen_ < capacity_) {
      items_.emplace_back();
      move_last_to(place);
    }
    ++seen_;
    return place < capacity_ ? &(items_[static_cast<std::size_t>(place)] = Item{}) : nullptr;
  }

  [[nodiscard]] const std::vector<Item>& items() const& { return items_; }
  [[nodiscard]] std::vector<Item> items() && { return std::move(items_); }
  [[nodiscard]] std::uint64_t seen() const { return seen_; }
  [[nodiscard]] std::uint64_t capacity() const { return capacity_; }

 private:
  void move_last_to(std::uint64_t place) {
    if (place != seen_) std::swap(items_[static_cast<std::size_t>(place)], items_.back());
  }

  std::vector<Item> items_;
  std::uint64_t capacity_;
  std::uint64_t seen_ = 0;
};

}  // namespace seedlot
