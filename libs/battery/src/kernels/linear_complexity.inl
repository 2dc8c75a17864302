// Berlekamp-Massey, bit-sliced: every bit of a vector belongs to another block.
//
// It keeps no polynomials, only their products with the block. `current[j]` is the discrepancy that
// the current register would meet at bit j, so step n reads its own discrepancy from `current[n]`.
// `earlier[k]` is the same, k + 1 bits ahead, for the register before the last change of length.

constexpr std::size_t sliced_bits = (complexity_block_bits + 63) / 64 * 64;
using sliced_blocks = std::array<words, sliced_bits>;

template <int Width>
void swap_quarters(words* square) {
  const words low = ~std::uint64_t{0} / ((std::uint64_t{1} << Width) + 1);
  for (std::size_t first = 0; first < 64; first += std::size_t{2} * Width) {
    for (std::size_t i = first; i < first + Width; ++i) {
      const words moved = (square[i] ^ shift_right<Width>(square[i + Width])) & low;
      square[i] = square[i] ^ moved;
      square[i + Width] = square[i + Width] ^ shift_left<Width>(moved);
    }
  }
  if constexpr (Width > 1) swap_quarters<Width / 2>(square);
}

/// Block `first + 64 * lane + i` goes to bit 63 - i of that lane. Spare places repeat the last.
void slice_blocks(const bit_sequence& bits, std::size_t first, std::size_t last,
                  sliced_blocks& sliced) {
  for (std::size_t offset = 0; offset < sliced_bits; offset += 64) {
    for (std::size_t i = 0; i < 64; ++i) {
      sliced[offset + i] = gather([&](std::size_t lane) {
        return bits.window(std::min(first + 64 * lane + i, last) * complexity_block_bits + offset);
      });
    }
    swap_quarters<32>(&sliced[offset]);
  }
}

/// For each block, the bits read minus twice the register's length, in two's complement.
struct sliced_slack {
  std::array<words, 10> digits;

  /// Reads one more bit. Returns the blocks whose register grows.
  HWY_INLINE words step(words discrepancy) {
    const words grows = discrepancy ^ (discrepancy & digits.back());
    // Growing makes the slack its own complement, and otherwise it gains 1.
    words carry = ~std::uint64_t{0};
    for (words& digit : digits) {
      const words flipped = digit ^ (carry | grows);
      carry = carry & digit;
      digit = flipped;
    }
    return grows;
  }
};

// Two steps share each pass over the arrays, which halves the loads and stores.
sliced_slack final_slack(sliced_blocks& current) {
  sliced_blocks earlier = current;
  sliced_slack slack;
  slack.digits.fill(std::uint64_t{0});
  const auto update = [](words& now, words& before, words discrepancy, words grows) {
    now = now ^ (discrepancy & before);
    before = before ^ (grows & now);
  };
  static_assert(complexity_block_bits % 2 == 0);
  for (std::size_t n = 0; n < complexity_block_bits; n += 2) {
    const words first = current[n];
    const words first_grows = slack.step(first);
    words second = current[n + 1];
    words held = earlier[0];
    update(second, held, first, first_grows);
    const words second_grows = slack.step(second);
    HWY_UNROLL(2)
    for (std::size_t k = 0; k + n + 2 < complexity_block_bits; ++k) {
      words now = current[k + n + 2];
      words next = earlier[k + 1];
      update(now, next, first, first_grows);
      update(now, held, second, second_grows);
      current[k + n + 2] = now;
      earlier[k] = held;
      held = next;
    }
  }
  return slack;
}

std::array<std::uint64_t, 7> complexity_classes(const bit_sequence& bits) {
  constexpr std::size_t group = 64 * lane_count;
  const std::size_t blocks = bits.size() / complexity_block_bits;
  std::array<std::uint64_t, 7> classes{};
  for (std::size_t first = 0; first < blocks; first += group) {
    sliced_blocks sliced;
    slice_blocks(bits, first, blocks - 1, sliced);
    const sliced_slack slack = final_slack(sliced);
    std::array<std::array<std::uint64_t, lane_count>, 10> digits;
    for (std::size_t i = 0; i < digits.size(); ++i) store(slack.digits[i], digits[i].data());
    for (std::size_t block = 0; block < std::min(group, blocks - first); ++block) {
      const auto digit = [&](std::size_t i) {
        return static_cast<int>(digits[i][block / 64] >> (63 - block % 64) & 1);
      };
      int half_slack = -digit(9);
      for (std::size_t i = 8; i >= 1; --i) half_slack = 2 * half_slack + digit(i);
      ++classes[std::clamp(3 - half_slack, 0, 6)];
    }
  }
  return classes;
}
