#pragma once

// The tests' parameters, as SP 800-22 rev 1a sets them and NIST's program takes them by default.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace seedlot::battery::detail {

inline constexpr std::size_t frequency_block_bits = 128;
inline constexpr std::size_t matrix_bits = 1024;
inline constexpr int template_bits = 9;
inline constexpr std::size_t template_blocks = 8;
inline constexpr std::size_t overlapping_block_bits = 1032;
inline constexpr std::size_t complexity_block_bits = 500;
inline constexpr int nist_entropy_bits = 10;
inline constexpr int nist_serial_bits = 16;
inline constexpr int excursion_reach = 4;
inline constexpr int variant_reach = 9;
inline constexpr std::uint64_t least_cycles = 500;

/// The pattern lengths shrink on short sequences, where NIST's defaults are unsound.
constexpr int entropy_bits(std::size_t n) {
  return std::min(nist_entropy_bits, static_cast<int>(std::bit_width(n)) - 8);
}
constexpr int serial_bits(std::size_t n) {
  return std::min(nist_serial_bits, static_cast<int>(std::bit_width(n)) - 4);
}

/// Class 0 holds the blocks whose longest run is at most `shortest`, and the last class is open.
struct longest_run_setting {
  std::size_t block_bits;
  int shortest;
  int classes;
};
constexpr longest_run_setting longest_run_setting_for(std::size_t n) {
  if (n < 6272) return {8, 1, 4};
  if (n < 750'000) return {128, 4, 6};
  return {10'000, 10, 7};
}

/// The mean and variance are those of one block's log distance.
struct universal_setting {
  std::size_t least_bits;
  int block_bits;
  double mean;
  double variance;
};
inline constexpr std::array<universal_setting, 4> universal_settings{{
    {387'840, 6, 5.2177052, 2.954},
    {904'960, 7, 6.1962507, 3.125},
    {2'068'480, 8, 7.1836656, 3.238},
    {4'654'080, 9, 8.1764248, 3.311},
}};
constexpr universal_setting universal_setting_for(std::size_t n) {
  universal_setting chosen = universal_settings.front();
  for (const universal_setting& setting : universal_settings) {
    if (n >= setting.least_bits) chosen = setting;
  }
  return chosen;
}
/// The blocks that only fill the table of last positions.
constexpr std::size_t universal_warm_up(int block_bits) { return std::size_t{10} << block_bits; }

/// The words that cannot overlap a shifted copy of themselves, ascending.
inline constexpr auto aperiodic_templates = [] {
  std::array<unsigned, 148> found{};
  std::size_t count = 0;
  for (unsigned word = 0; word < 1U << template_bits; ++word) {
    bool overlaps = false;
    for (int shared = 1; shared < template_bits; ++shared) {
      overlaps |= word >> (template_bits - shared) == (word & ((1U << shared) - 1));
    }
    if (!overlaps) found.at(count++) = word;
  }
  return found;
}();

}  // namespace seedlot::battery::detail
