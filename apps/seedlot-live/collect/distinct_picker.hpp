#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <seedlot/core/engine_ref.hpp>

namespace seedlot::app {

/// Picks from [low, high] without replacement: the values that `shuffle` of that range would fix
/// first, from the last place down. Time and memory follow the picks, not a wide range.
class distinct_picker {
 public:
  /// Throws std::invalid_argument if the range has fewer than `picks` values.
  distinct_picker(std::int64_t low, std::int64_t high, std::size_t picks);

  /// `out` has room for exactly the picks.
  void pick(engine_ref source, std::span<std::int64_t> out);

 private:
  std::uint64_t low_;
  std::uint64_t last_;
  /// The swaps so far, if the range is narrow enough for a plain table.
  std::vector<std::uint64_t> moved_;
};

}  // namespace seedlot::app
