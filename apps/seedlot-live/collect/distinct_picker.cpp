#include "distinct_picker.hpp"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include <fmt/core.h>

#include <seedlot/core/uniform_int_distribution.hpp>

namespace seedlot::app {
namespace {

/// Fisher-Yates on the offsets 0 to `last`. `moved[place]` is the offset at that place XOR the
/// place, so that a table of zeros is the unshuffled range.
void shuffle_tail(auto& moved, std::uint64_t low, std::uint64_t last, engine_ref source,
                  std::span<std::int64_t> out) {
  for (std::int64_t& value : out) {
    const std::uint64_t place = uniform_int_distribution<std::uint64_t>{0, last}(source);
    value = static_cast<std::int64_t>(low + (moved[place] ^ place));
    moved[place] = moved[last] ^ last ^ place;
    --last;
  }
}

}  // namespace

distinct_picker::distinct_picker(std::int64_t low, std::int64_t high, std::size_t picks)
    : low_{static_cast<std::uint64_t>(low)}, last_{static_cast<std::uint64_t>(high) - low_} {
  if (picks - 1 > last_) {
    throw std::invalid_argument{
        fmt::format("{} selections without replacement need as many values, but {} to {} has {}",
                    picks, low, high, last_ + 1)};
  }
  // Clearing a place costs far less than hashing one.
  if (last_ / 16 < picks) moved_.resize(static_cast<std::size_t>(last_) + 1);
}

void distinct_picker::pick(engine_ref source, std::span<std::int64_t> out) {
  if (moved_.empty()) {
    std::unordered_map<std::uint64_t, std::uint64_t> moved(2 * out.size());
    shuffle_tail(moved, low_, last_, source, out);
  } else {
    std::fill(moved_.begin(), moved_.end(), 0);
    shuffle_tail(moved_, low_, last_, source, out);
  }
}

}  // namespace seedlot::app
