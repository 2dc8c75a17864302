#include <algorithm>
#include <bit>
#include <cstdlib>

#include "bits/counts.hpp"

namespace seedlot::battery::detail {
namespace {

struct byte_walk {
  std::int8_t end = 0;
  std::int8_t highest = 0;
  std::int8_t lowest = 0;
};

constexpr auto byte_walks = [] {
  std::array<byte_walk, 256> walks{};
  for (std::size_t byte = 0; byte < walks.size(); ++byte) {
    byte_walk& walk = walks[byte];
    for (int bit = 7; bit >= 0; --bit) {
      walk.end = static_cast<std::int8_t>(walk.end + ((byte >> bit & 1) != 0 ? 1 : -1));
      walk.highest = std::max(walk.highest, walk.end);
      walk.lowest = std::min(walk.lowest, walk.end);
    }
  }
  return walks;
}();

class walker {
 public:
  /// Takes the top `count` bits of `window`.
  void advance(std::uint64_t window, std::size_t count) {
    if (count == 64 && std::abs(walk_.end) > variant_reach + 64 &&
        walk_.end + 64 <= walk_.highest && walk_.end - 64 >= walk_.lowest) {
      walk_.end += 2 * std::popcount(window) - 64;  // too far from anything that is counted
      return;
    }
    while (count > 0) {
      const std::size_t steps = std::min<std::size_t>(count, 8);
      if (steps == 8 && std::abs(walk_.end) > variant_reach + 8) {
        leap(byte_walks[window >> 56]);
      } else {
        for (std::size_t i = 0; i < steps; ++i) step(window >> (63 - i) & 1);
      }
      window <<= 8;
      count -= steps;
    }
  }

  walk_counts finish() {
    if (walk_.end != 0) close_cycle();
    return walk_;
  }

 private:
  /// Eight steps that stay clear of the states that the excursion tests watch.
  void leap(const byte_walk& steps) {
    walk_.highest = std::max(walk_.highest, walk_.end + steps.highest);
    walk_.lowest = std::min(walk_.lowest, walk_.end + steps.lowest);
    walk_.end += steps.end;
  }

  void step(std::uint64_t bit) {
    walk_.end += 2 * static_cast<std::int64_t>(bit) - 1;
    walk_.highest = std::max(walk_.highest, walk_.end);
    walk_.lowest = std::min(walk_.lowest, walk_.end);
    if (std::abs(walk_.end) <= variant_reach) ++walk_.visits[walk_.end + variant_reach];
    if (walk_.end == 0) close_cycle();
  }

  void close_cycle() {
    ++walk_.cycles;
    for (std::size_t state = 0; state < earlier_visits_.size(); ++state) {
      const std::uint64_t visits = walk_.visits[state + variant_reach - excursion_reach];
      ++walk_.cycles_by_visits[state][std::min<std::uint64_t>(visits - earlier_visits_[state], 5)];
      earlier_visits_[state] = visits;
    }
  }

  walk_counts walk_;
  std::array<std::uint64_t, 2 * excursion_reach + 1> earlier_visits_{};
};

}  // namespace

walk_counts count_walk(const bit_sequence& bits) {
  walker walk;
  for (std::size_t at = 0; at < bits.size(); at += 64) {
    walk.advance(bits.window(at), std::min<std::size_t>(64, bits.size() - at));
  }
  return walk.finish();
}

}  // namespace seedlot::battery::detail
