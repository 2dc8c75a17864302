#include <fmt/format.h>
#include <seedlot/battery/bit_sequence.hpp>

#include <cstring>
#include <stdexcept>

#include "bits/big_endian.hpp"

namespace seedlot::battery {

void check_sequence_bits(std::uint64_t bits) {
  if (bits < min_sequence_bits || bits > max_sequence_bits) {
    throw std::invalid_argument(
        fmt::format("a sequence of {} bits cannot be tested; choose from {} to {} bits", bits,
                    min_sequence_bits, max_sequence_bits));
  }
}

void bit_sequence::assign(std::span<const std::uint8_t> bytes, std::size_t bits, std::size_t skip) {
  check_sequence_bits(bits);
  const std::size_t offset = skip % 8;
  const std::size_t needed = (offset + bits + 7) / 8;
  if (bytes.size() < skip / 8 + needed) {
    throw std::invalid_argument(
        fmt::format("{} bytes do not hold {} bits after the first {}", bytes.size(), bits, skip));
  }
  const std::size_t last = bits / 64;
  size_ = bits;
  words_.assign(last + 3, 0);
  std::memcpy(words_.data(), &bytes[skip / 8], needed);
  for (std::size_t i = 0; i <= last; ++i) {
    const auto* raw = reinterpret_cast<const std::uint8_t*>(&words_[i]);
    words_[i] = detail::load_big_endian(raw) << offset | raw[8] >> (8 - offset);
  }
  const std::size_t used = bits % 64;
  words_[last] = (words_[last] & ~(~std::uint64_t{0} >> used)) | words_[0] >> used;
  words_[last + 1] = words_[0] << 1 << (63 - used);
}

}  // namespace seedlot::battery
