// The four-step transform. The lanes hold neighbouring columns on the way down and neighbouring
// rows on the way across, and the points wait between the two in tiles, which transpose them.

constexpr std::size_t round_up(std::size_t count, std::size_t step) {
  return (count + step - 1) / step * step;
}

class tiled_grid {
 public:
  /// Keeps the first `rows` rows of the column transforms.
  tiled_grid(const grid_plan& plan, std::size_t rows, fourier_memory& memory)
      : plan_{plan}, rows_{round_up(rows, std::max(tile_rows, lane_count))} {
    const std::size_t columns = round_up(plan.across.length, 2 * lane_count);
    tiles_ = memory.tiles.with_room_for(2 * rows_ * columns);
    line_ = memory.line.with_room_for(std::max(plan.down.length, columns) * point_size);
  }

  [[nodiscard]] double* line() const { return line_; }

  /// Twiddles and keeps `point_of(row)` for the vector of columns from `column`.
  template <class Function>
  HWY_INLINE void keep_columns(std::size_t column, Function point_of) const {
    const points one{load(&plan_.twiddle_re[column]), load(&plan_.twiddle_im[column])};
    const points two = one * one;
    const points four = two * two;
    std::array<points, tile_rows> twiddles{points{1.0, 0.0}, one, two, two * one};
    double* tile = tile_at(0, column);
    const std::size_t rows = rows_;
    for (std::size_t row = 0; row < rows; row += tile_rows, tile += tile_size) {
      std::array<points, tile_rows> x;
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < tile_rows; ++i) {
        x[i] = point_of(row + i) * twiddles[i];
        twiddles[i] = twiddles[i] * four;
      }
      interleave(x[0].re, x[1].re, x[2].re, x[3].re, tile);
      interleave(x[0].im, x[1].im, x[2].im, x[3].im, tile + tile_size / 2);
    }
  }

  /// Leaves in the line the transforms of the vector of rows from `row`.
  void transform_rows(std::size_t row) const {
    constexpr std::size_t piece = std::min(tile_rows, lane_count);
    constexpr std::size_t lookahead = 8 * lane_count;
    const std::size_t columns = plan_.across.length;
    for (std::size_t column = 0; column < columns; column += lane_count) {
      for (std::size_t lane = 0; lane < lane_count; lane += piece) {
        if (column + lookahead < columns) fetch_early(tile_at(row + lane, column + lookahead));
        const double* from = tile_at(row + lane, column) + (row + lane) % tile_rows;
        double* to = line_ + column * point_size + lane;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < lane_count; ++i, from += tile_rows, to += point_size) {
          std::memcpy(to, from, piece * sizeof(double));
          std::memcpy(to + lane_count, from + tile_size / 2, piece * sizeof(double));
        }
      }
    }
    transform_line(plan_.across, line_);
  }

 private:
  // A tile has four rows of a vector of columns, column by column: real parts, then imaginary.
  static constexpr std::size_t tile_rows = 4;
  static constexpr std::size_t tile_size = tile_rows * point_size;

  [[nodiscard]] double* tile_at(std::size_t row, std::size_t column) const {
    return tiles_ + 2 * column * rows_ + row / tile_rows * tile_size;
  }

  static HWY_INLINE void fetch_early(const double* tile) {
    for (std::size_t i = 0; i < tile_size; i += most_lanes) hwy::Prefetch(tile + i);
  }

  static HWY_INLINE void interleave(reals a, reals b, reals c, reals d, double* to) {
#if HWY_TARGET == HWY_SCALAR
    to[0] = a, to[1] = b, to[2] = c, to[3] = d;
#else
    hn::StoreInterleaved4(a.v, b.v, c.v, d.v, real_tag, to);
#endif
  }

  const grid_plan& plan_;
  std::size_t rows_;
  double* tiles_;
  double* line_;
};

void transform_complex(double* re, double* im, const grid_plan& plan, fourier_memory& memory) {
  const std::size_t rows = plan.down.length;
  const std::size_t columns = plan.across.length;
  const tiled_grid grid{plan, rows, memory};
  double* line = grid.line();
  for (std::size_t column = 0; column < columns; column += lane_count) {
    for (std::size_t row = 0, at = column; row < rows; ++row, at += columns) {
      store_points({load(re + at), load(im + at)}, line, row);
    }
    transform_line(plan.down, line);
    grid.keep_columns(column,
                      [&](std::size_t row) { return load_points(line, plan.down.place[row]); });
  }
  for (std::size_t row = 0; row < rows; row += lane_count) {
    grid.transform_rows(row);
    for (std::size_t k = 0, at = row; k < columns; ++k, at += rows) {
      const points value = load_points(line, plan.across.place[k]);
      store(value.re, re + at);
      store(value.im, im + at);
    }
  }
}

// Two vectors of real columns travel as one complex vector, and their symmetry parts them again.
// Parting doubles them, so the bits enter as halves.
void transform_bit_columns(const bit_sequence& bits, const grid_plan& plan,
                           const tiled_grid& grid) {
  const std::size_t rows = plan.down.length;
  const std::size_t columns = plan.across.length;
  double* line = grid.line();
  const words real_bit = gather([](std::size_t lane) { return std::uint64_t{1} << (63 - lane); });
  const words imaginary_bit = shift_right<lane_count>(real_bit);
  const auto half = [](words window, words bit) {
    return select((window & bit) == bit, reals{0.5}, reals{-0.5});
  };
  const std::uint32_t* place = plan.down.place.data();
  const auto own = [=](std::size_t row) { return load_points(line, place[std::min(row, rows)]); };
  const auto mirror = [=](std::size_t row) {
    return load_points(line, place[rows - std::min(row, rows)]);
  };
  for (std::size_t column = 0; column < columns; column += 2 * lane_count) {
    for (std::size_t row = 0; row < rows; ++row) {
      const words window = bits.window(row * columns + column);
      store_points({half(window, real_bit), half(window, imaginary_bit)}, line, row);
    }
    transform_line(plan.down, line);
    grid.keep_columns(column, [=](std::size_t row) {
      const points a = own(row);
      const points b = mirror(row);
      return points{a.re + b.re, a.im - b.im};
    });
    grid.keep_columns(column + lane_count, [=](std::size_t row) {
      const points a = own(row);
      const points b = mirror(row);
      return points{a.im + b.im, b.re - a.re};
    });
  }
}

/// Counts a row that may hold both of a mirrored pair, or a frequency just past the last counted.
std::uint64_t edge_bins_under(double limit, const grid_plan& plan, std::size_t row,
                              const double* lane) {
  const std::size_t n = plan.size();
  const bool holds_mirrors = 2 * row % plan.down.length == 0;
  std::uint64_t count = 0;
  for (std::size_t k = 0; k < plan.across.length; ++k) {
    const std::size_t frequency = row + k * plan.down.length;
    if ((holds_mirrors ? frequency : std::min(frequency, n - frequency)) >= n / 2) continue;
    const double* point = lane + plan.across.place[k] * point_size;
    count += point[0] * point[0] + point[lane_count] * point[lane_count] < limit ? 1 : 0;
  }
  return count;
}

// Frequencies k and n - k of real points have one modulus, so half of the rows hold every pair.
std::uint64_t real_bins_under(double limit, const bit_sequence& bits, const grid_plan& plan,
                              fourier_memory& memory) {
  const std::size_t rows = plan.down.length / 2 + 1;
  const tiled_grid grid{plan, rows, memory};
  transform_bit_columns(bits, plan, grid);
  std::uint64_t count = 0;
  for (std::size_t first = 0; first < rows; first += lane_count) {
    grid.transform_rows(first);
    words under = std::uint64_t{0};
    for (std::size_t k = 0; k < plan.across.length; ++k) {
      const points x = load_points(grid.line(), k);
      under = under +
              shift_right<63>(as_word(plus_product(plus_product(-limit, x.re, x.re), x.im, x.im)));
    }
    std::array<std::uint64_t, lane_count> of_row;
    store(under, of_row.data());
    for (std::size_t row = first; row < std::min(rows, first + lane_count); ++row) {
      count += row == 0 || row == rows - 1
                   ? edge_bins_under(limit, plan, row, grid.line() + (row - first))
                   : of_row[row - first];
    }
  }
  return count;
}
