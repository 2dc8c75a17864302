#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <seedlot/core/detail/distribution.hpp>

namespace seedlot {

/// Two independent uniform multiples of 2^-24 in [0, 1), from one word. A fill holds an even
/// number.
class unit_float_pairs : public detail::distribution<unit_float_pairs, std::array<float, 2>> {
 public:
  using value_type = float;

  [[nodiscard]] static constexpr result_type pair_of(std::uint64_t word) {
    return {fraction_of(word >> 40), fraction_of(word >> 8 & 0xffffff)};
  }
  [[nodiscard]] result_type draw(engine auto& source) const { return pair_of(next_word(source)); }

  [[nodiscard]] std::size_t words_per_draw() const { return 1; }
  [[nodiscard]] std::size_t values_per_draw() const { return 2; }
  std::size_t map_words(detail::word_span words, float* out) const;
  [[nodiscard]] detail::cheap_map as_cheap() const { return {detail::cheap_map::to::float_pair}; }

  bool operator==(const unit_float_pairs&) const = default;

 private:
  /// Both operations are exact.
  static constexpr float fraction_of(std::uint64_t top_bits) {
    return static_cast<float>(static_cast<std::int32_t>(top_bits)) * 0x1p-24F;
  }
};

}  // namespace seedlot
