#include <utility>

#include "bits/counts.hpp"

namespace seedlot::battery::detail {
namespace {

/// Counts the patterns that start in [from, to).
void count_patterns(const bit_sequence& bits, std::size_t from, std::size_t to, int width,
                    std::uint32_t* counts) {
  constexpr std::size_t stride = 64 - nist_serial_bits;
  const std::uint64_t mask = (std::uint64_t{1} << width) - 1;
  for (; from + stride <= to; from += stride) {
    const std::uint64_t window = bits.window(from) >> (65 - stride - width);
    [&]<std::size_t... Shift>(std::index_sequence<Shift...>) {
      (++counts[window >> Shift & mask], ...);
    }
    (std::make_index_sequence<stride>{});
  }
  for (; from < to; ++from) ++counts[bits.window(from) >> (64 - width)];
}

}  // namespace

void pattern_counts::fold(int from_width, int to_width) {
  for (int width = from_width - 1; width >= to_width; --width) {
    const std::size_t size = std::size_t{1} << width;
    std::uint32_t* shorter = &tree_[size];
    const std::uint32_t* longer = &tree_[2 * size];
    for (std::size_t i = 0; i < size; ++i) shorter[i] = longer[2 * i] + longer[2 * i + 1];
  }
}

// An aperiodic template cannot overlap itself, so its non-overlapping matches in a block are all
// the windows equal to it: the growth of its count over the block, less the windows that run out.
void pattern_counts::count(const bit_sequence& bits, int width) {
  tree_.assign(std::size_t{2} << width, 0);
  std::uint32_t* widest = &tree_[std::size_t{1} << width];
  std::size_t done = 0;
  if (width >= template_bits) {
    const std::size_t block_bits = bits.size() / template_blocks;
    std::array<std::uint32_t, 1 << template_bits> before{};
    for (auto& block : blocks_) {
      count_patterns(bits, done, done + block_bits, width, widest);
      done += block_bits;
      fold(width, template_bits);
      const std::span<const std::uint32_t> after = of_width(template_bits);
      for (std::size_t word = 0; word < block.size(); ++word) {
        block[word] = after[word] - std::exchange(before[word], after[word]);
      }
      for (std::size_t at = done - (template_bits - 1); at < done; ++at) {
        --block[bits.window(at) >> (64 - template_bits)];
      }
    }
  }
  count_patterns(bits, done, bits.size(), width, widest);
  fold(width, 0);
}

}  // namespace seedlot::battery::detail
