// The vector-valued distributions. `vector_values` maps the words of whole draws, which are the
// rows of a table. `room` holds as many doubles as there are words, and `spare_room` more.
// Sums run from the first term to the last in every lane, so the width changes no value.

[[maybe_unused]] constexpr std::size_t spare_room = 8;
/// Tables are quickest with a multiple of this many rows.
constexpr std::size_t rows_together = 8;

/// Stores the lanes that come before `end`. Those that reach into the next row are overwritten.
SEEDLOT_LANE void store_before(reals x, double* to, const double* end) {
  if (lane_count == 1 || end - to >= static_cast<std::ptrdiff_t>(lane_count)) return store(x, to);
  double last[lane_count];
  store(x, last);
  for (std::size_t k = 0; k < lane_count; ++k) {
    if (to + k < end) to[k] = last[k];
  }
}

SEEDLOT_LANE void draw_normals(word_span in, double* out) {
  if (lane_count > 1) return normals::many(in, out);
  for (const std::uint64_t word : in) *out++ = normals::one(word);
}

/// Divides each row of `from` by its length, or else by its sum.
template <bool ByLength>
SEEDLOT_LANE void normalise_rows(double* from, std::size_t count, std::size_t size, double* out) {
  store(reals(1.0), from + count);
  for (std::size_t first = 0; first < count; first += lane_count * size) {
    const double* rows[lane_count];
    for (std::size_t k = 0; k < lane_count; ++k)
      rows[k] = from + std::min(first + k * size, count - size);
    reals sum = 0.0;
    for (std::size_t j = 0; j < size; ++j) {
      reals x = as_real(gather([&](std::size_t k) HWY_ATTR { return as_word(rows[k][j]); }));
      sum = sum + (ByLength ? x * x : x);
    }
    double divisors[lane_count];
    store(ByLength ? sqrt(sum) : sum, divisors);
    for (std::size_t k = 0, row = first; k < lane_count && row < count; ++k, row += size) {
      for (std::size_t i = row; i < row + size; i += lane_count) {
        store_before(load(from + i) / divisors[k], out + i, out + count);
      }
    }
  }
}

void vector_values(const sphere_parameters& law, word_span in, double* room, double* out) {
  draw_normals(in, room);
  normalise_rows<true>(room, in.size(), law.dimension(), out);
}

/// Multiplies the normal values of up to `Draws` rows by the factor, and adds the means.
/// `left` values remain in the table. Unless this is its `End`, they outlast these rows by a
/// vector.
template <std::size_t Draws, bool End>
SEEDLOT_LANE void correlate(const multivariate_normal_parameters& law, const double* z, double* out,
                            std::size_t left) {
  constexpr std::size_t band = multivariate_normal_parameters::band;
  const std::size_t size = law.dimension();
  const auto start = [=](std::size_t k) {
    return End ? std::min(k * size, left - size) : k * size;
  };
  // From the last lanes to the first, so that what spills into the next row is overwritten.
  for (std::size_t row = (size + lane_count - 1) / lane_count * lane_count; row != 0;) {
    row -= lane_count;
    const double* const columns = &law.bands[row / band * band * (size + 1) + row % band];
    reals sums[Draws];
    SEEDLOT_UNROLL
    for (reals& sum : sums) sum = 0.0;
    for (std::size_t j = 0, length = law.row_lengths[row + lane_count - 1]; j < length; ++j) {
      reals column = load(columns + j * band);
      SEEDLOT_UNROLL
      for (std::size_t k = 0; k < Draws; ++k) sums[k] = sums[k] + column * z[start(k) + j];
    }
    reals means = load(columns + size * band);
    SEEDLOT_UNROLL
    for (std::size_t k = 0; k < Draws; ++k) {
      double* const to = out + start(k) + row;
      End ? store_before(means + sums[k], to, out + left) : store(means + sums[k], to);
    }
  }
}

void vector_values(const multivariate_normal_parameters& law, word_span in, double* room,
                   double* out) {
  const std::size_t size = law.dimension();
  const std::size_t count = in.size();
  draw_normals(in, room);
  if (count == size) return correlate<1, true>(law, room, out, count);
  std::size_t i = 0;
  for (; i + rows_together * size + lane_count <= count; i += rows_together * size) {
    correlate<rows_together, false>(law, room + i, out + i, count - i);
  }
  for (; i < count; i += rows_together * size) {
    correlate<rows_together, true>(law, room + i, out + i, count - i);
  }
}

/// Draws one column of the table from a source, with each word or else its first side word.
template <class Source>
SEEDLOT_LANE void draw_column(Source source, std::size_t part, word_span in, std::size_t column,
                              std::size_t size, double factor, double* out) {
  if (in.size() < 8 * size) {
    for (std::size_t i = column; i < in.size(); i += size) {
      out[i] = source.wanted ? factor * source.one(part == 0 ? in[i] : side_word(in[i], part)) : 0;
    }
    return;
  }
  std::uint64_t own[chunk_size];
  double values[chunk_size];
  for (std::size_t first = column; first < in.size(); first += chunk_size * size) {
    std::size_t count = 0;
    for (std::size_t i = first; i < in.size() && count < chunk_size; i += size)
      own[count++] = in[i];
    draw_part(source, part, {own, count}, values);
    for (std::size_t k = 0; k < count; ++k) out[first + k * size] = factor * values[k];
  }
}

void vector_values(const dirichlet_parameters& law, word_span in, double* room, double* out) {
  const std::size_t size = law.dimension();
  for (std::size_t j = 0; j < size; ++j) {
    draw_column(gammas{law.shapes[j]}, 0, in, j, size, 0x1p-32, room);  // so that the sum is finite
  }
  if (law.any_small) {
    // Only the differences between the decays matter, so one share in each row is not shrunk.
    for (std::size_t j = 0; j < size; ++j) {
      draw_column(shrinkers(law.shapes[j]), 1, in, j, size, law.shapes[j].shrink, out);
    }
    for (double* row = out; row != out + in.size(); row += size) {
      double least = row[0];
      for (std::size_t j = 1; j < size; ++j) least = min(least, row[j]);
      for (std::size_t j = 0; j < size; ++j) row[j] = (least - row[j]) * gamma_shape::shrink_unit;
    }
    const auto shrink = [overflow_free = law.overflow_free](auto g, auto x)
                            SEEDLOT_FORMULA { return times_exp(overflow_free, g, x); };
    const std::size_t whole = in.size() / bundle_size * bundle_size;
    map_bundles(whole, room, shrink, room, out);
    for (std::size_t i = whole; i < in.size(); ++i) room[i] = shrink(room[i], out[i]);
  }
  normalise_rows<false>(room, in.size(), size, out);
}
