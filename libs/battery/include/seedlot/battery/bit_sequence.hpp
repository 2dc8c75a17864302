#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace seedlot::battery {

inline constexpr std::size_t min_sequence_bits = 100;
inline constexpr std::size_t max_sequence_bits = 10'000'000;
inline constexpr std::size_t default_sequence_bits = 1'000'000;

/// Throws std::invalid_argument unless `bits` is within the limits above.
void check_sequence_bits(std::uint64_t bits);

/// One sequence, packed, which can be read 64 bits at a time from any position.
class bit_sequence {
 public:
  /// Takes `bits` bits of `bytes`, most significant first, after skipping `skip` bits.
  /// Throws std::invalid_argument if `bits` is out of range or `bytes` is too short.
  void assign(std::span<const std::uint8_t> bytes, std::size_t bits, std::size_t skip = 0);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// The 64 bits from `position`, the first in the top bit. The sequence's first 64 bits follow
  /// its last. `position` is less than size() + 64.
  [[nodiscard]] std::uint64_t window(std::size_t position) const {
    const std::uint64_t* pair = &words_[position / 64];
    return pair[0] << (position % 64) | pair[1] >> 1 >> (63 - position % 64);
  }

 private:
  std::vector<std::uint64_t> words_;
  std::size_t size_ = 0;
};

}  // namespace seedlot::battery
