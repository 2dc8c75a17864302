#pragma once

#include <bit>
#include <cstdint>

namespace seedlot::secure::detail {

/// Turns a word into the one whose bytes in memory are little-endian, and back.
[[nodiscard]] constexpr std::uint64_t little_endian(std::uint64_t word) noexcept {
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

}  // namespace seedlot::secure::detail
