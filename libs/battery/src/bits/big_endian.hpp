#pragma once

#include <cstdint>

namespace seedlot::battery::detail {

/// Eight bytes as one word, the first on top. Compilers make this one load.
inline std::uint64_t load_big_endian(const std::uint8_t* bytes) {
  using word = std::uint64_t;
  return word{bytes[0]} << 56 | word{bytes[1]} << 48 | word{bytes[2]} << 40 | word{bytes[3]} << 32 |
         word{bytes[4]} << 24 | word{bytes[5]} << 16 | word{bytes[6]} << 8 | word{bytes[7]};
}

}  // namespace seedlot::battery::detail
