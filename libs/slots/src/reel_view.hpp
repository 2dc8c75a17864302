// What one reel shows at each of its stops.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <seedlot/slots/rules.hpp>

#include "paytable.hpp"

namespace seedlot::slots::detail {

/// A bit for each row of the window.
using row_set = std::uint16_t;

class reel_view {
 public:
  struct column {
    std::uint64_t matches;  // A bit for each paying symbol that is shown or that a wild stands for.
    row_set wilds;
    std::uint16_t scatters;
    std::uint32_t wild_ways;  // What the wilds add to each symbol's count in a ways game.
  };

  reel_view(const rules& game, const paytable& pays, const reel& strip, std::size_t index);

  [[nodiscard]] std::size_t stops() const { return columns_.size(); }
  [[nodiscard]] const column& at(std::size_t stop) const { return columns_[stop]; }

  [[nodiscard]] symbol_id symbol_at(std::size_t stop, std::size_t row) const {
    return unrolled_[stop + row];
  }

  /// For each symbol, the rows that show it.
  [[nodiscard]] const row_set* rows_by_symbol(std::size_t stop) const {
    return &rows_[stop * symbols_];
  }

  /// How many times a paying symbol counts at this stop of a ways game.
  [[nodiscard]] std::uint64_t ways(std::size_t stop, symbol_id id) const {
    return static_cast<std::uint64_t>(std::popcount(rows_by_symbol(stop)[id])) + at(stop).wild_ways;
  }

  [[nodiscard]] std::uint64_t weight(std::size_t stop) const {
    return weights_.empty() ? 1 : weights_[stop];
  }

  [[nodiscard]] std::uint64_t total_weight() const { return total_weight_; }

 private:
  std::size_t symbols_;
  std::vector<column> columns_;
  std::vector<row_set> rows_;
  std::vector<symbol_id> unrolled_;  // The strip and then its start again, so no window wraps.
  std::vector<std::uint64_t> weights_;
  std::uint64_t total_weight_ = 0;
};

}  // namespace seedlot::slots::detail
