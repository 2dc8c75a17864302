// What `play` needs of the base reels or of the free-spin reels.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <seedlot/slots/rules.hpp>
#include <seedlot/slots/spin_table.hpp>

namespace seedlot::slots::detail {

/// Finds the first stop whose running sum of weights exceeds a draw below their total.
class stop_finder {
 public:
  explicit stop_finder(const reel& strip);

  [[nodiscard]] std::uint32_t find(std::uint64_t draw) const {
    if (shift_ == 0) return guide_[static_cast<std::size_t>(draw)];
    std::uint32_t stop = guide_[static_cast<std::size_t>(draw >> shift_)];
    while (ends_[stop] <= draw) ++stop;
    return stop;
  }

 private:
  std::vector<std::uint64_t> ends_;
  std::vector<std::uint32_t> guide_;  // The stop of the lowest draw with these leading bits.
  int shift_ = 0;
};

/// Room for the shares of one spin.
struct share_list {
  std::array<symbol_win, max_symbols> items;
  std::size_t size;
};

class evaluator;

/// The value of the window at `stops`, and which symbols won it.
[[nodiscard]] spin_value evaluate(const evaluator& reels, const std::uint32_t* stops,
                                  share_list& shares);

/// Most games have five reels, so `play` has that loop unrolled.
inline constexpr std::size_t common_reels = 5;

struct reel_set {
  std::size_t reels = 0;
  std::array<std::uint64_t, max_reels> totals{};  // Of the weights, or the number of stops.
  const stop_finder* finders = nullptr;           // One per reel, if any reel is weighted.
  const evaluator* windows = nullptr;
  const spin_table* table = nullptr;    // Only in a tabulated game.
  const std::uint32_t* next = nullptr;  // The table's, one load closer. Zeros if there is no table.
  const spin_value* outcomes = nullptr;
  std::uint32_t start = 0;
  bool is_common = false;  // Five reels without weights.

  void use(const spin_table* tabulated);
};

}  // namespace seedlot::slots::detail
