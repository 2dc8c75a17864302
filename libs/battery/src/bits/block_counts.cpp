#include <algorithm>
#include <bit>
#include <cmath>

#include "bits/counts.hpp"

namespace seedlot::battery::detail {
namespace {

/// Marks the bits of `window` at which `length` ones in a row start, for a length up to 16.
std::uint64_t run_starts(std::uint64_t window, int length) {
  int known = 1;
  for (; 2 * known <= length; known *= 2) window &= window << known;
  return window & window << (length - known);
}

double log_of_distance(std::size_t distance) {
  static const auto short_distances = [] {
    std::array<double, 2048> logs{};
    for (std::size_t i = 1; i < logs.size(); ++i) logs[i] = std::log2(static_cast<double>(i));
    return logs;
  }();
  return distance < short_distances.size() ? short_distances[distance]
                                           : std::log2(static_cast<double>(distance));
}

}  // namespace

std::uint64_t count_block_imbalance(const bit_sequence& bits) {
  std::uint64_t sum = 0;
  for (std::size_t at = 0; at + frequency_block_bits <= bits.size(); at += frequency_block_bits) {
    const int ones = std::popcount(bits.window(at)) + std::popcount(bits.window(at + 64));
    const int imbalance = 2 * ones - static_cast<int>(frequency_block_bits);
    sum += static_cast<std::uint64_t>(imbalance * imbalance);
  }
  return sum;
}

// No class looks past 16 ones, so windows that overlap by 16 bits miss nothing.
std::array<std::uint64_t, 7> count_longest_runs(const bit_sequence& bits) {
  const longest_run_setting setting = longest_run_setting_for(bits.size());
  const int open_class = setting.shortest + setting.classes - 1;
  std::array<std::uint64_t, 7> classes{};
  for (std::size_t end = setting.block_bits; end <= bits.size(); end += setting.block_bits) {
    int longest = setting.shortest;
    for (std::size_t at = end - setting.block_bits; at < end; at += 48) {
      std::uint64_t window = bits.window(at);
      if (end - at < 64) window &= ~(~std::uint64_t{0} >> (end - at));
      while (longest < open_class && run_starts(window, longest + 1) != 0) ++longest;
    }
    ++classes[longest - setting.shortest];
  }
  return classes;
}

std::array<std::uint64_t, 6> count_overlaps(const bit_sequence& bits) {
  constexpr std::size_t stride = 64 - (template_bits - 1);
  std::array<std::uint64_t, 6> classes{};
  for (std::size_t end = overlapping_block_bits; end <= bits.size();
       end += overlapping_block_bits) {
    int matches = 0;
    for (std::size_t at = end - overlapping_block_bits; at < end; at += stride) {
      std::uint64_t window = bits.window(at);
      if (end - at < 64) window &= ~(~std::uint64_t{0} >> (end - at));
      matches += std::popcount(run_starts(window, template_bits));
    }
    ++classes[std::min(matches, 5)];
  }
  return classes;
}

double mean_log_distance(const bit_sequence& bits) {
  const int width = universal_setting_for(bits.size()).block_bits;
  const std::size_t warm_up = universal_warm_up(width);
  const std::size_t blocks = bits.size() / width;
  const auto value_of = [&](std::size_t block) {
    return bits.window((block - 1) * width) >> (64 - width);
  };
  std::array<std::size_t, 1 << universal_settings.back().block_bits> last_seen{};
  for (std::size_t block = 1; block <= warm_up; ++block) last_seen[value_of(block)] = block;
  double sum = 0;
  for (std::size_t block = warm_up + 1; block <= blocks; ++block) {
    std::size_t& last = last_seen[value_of(block)];
    sum += log_of_distance(block - last);
    last = block;
  }
  return sum / static_cast<double>(blocks - warm_up);
}

}  // namespace seedlot::battery::detail
