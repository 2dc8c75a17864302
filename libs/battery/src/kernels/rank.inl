// Gaussian elimination over GF(2) without branches, one 32 by 32 matrix a lane.

words ranks_of(std::array<words, 32>& rows) {
  const words zero = std::uint64_t{0};
  words rank = zero;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const words row = rows[i];
    const words pivot = row & (zero - row);
    rank = rank + select(row == zero, zero, words{std::uint64_t{1}});
    // An empty row has no pivot, and adding it to every later row changes nothing.
    for (std::size_t j = i + 1; j < rows.size(); ++j) {
      rows[j] = rows[j] ^ select((rows[j] & pivot) == pivot, row, zero);
    }
  }
  return rank;
}

std::array<std::uint64_t, 3> rank_classes(const bit_sequence& bits) {
  const std::size_t matrices = bits.size() / matrix_bits;
  std::array<std::uint64_t, 3> classes{};
  for (std::size_t first = 0; first < matrices; first += lane_count) {
    std::array<words, 32> rows;
    for (std::size_t i = 0; i < rows.size(); i += 2) {
      const words pair = gather([&](std::size_t lane) {
        return bits.window(std::min(first + lane, matrices - 1) * matrix_bits + 32 * i);
      });
      rows[i] = shift_right<32>(pair);
      rows[i + 1] = pair & words{std::uint64_t{0xffffffff}};
    }
    std::array<std::uint64_t, lane_count> ranks;
    store(ranks_of(rows), ranks.data());
    for (std::size_t lane = 0; lane < std::min(lane_count, matrices - first); ++lane) {
      ++classes[std::min<std::uint64_t>(32 - ranks[lane], 2)];
    }
  }
  return classes;
}
