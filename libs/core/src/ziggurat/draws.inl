// Standard normal and exponential values. The inline first step is in detail/ziggurat.hpp.

/// The first step for a vector of words, which are also at `from`.
SEEDLOT_LANE auto try_ziggurat(words word, const std::uint64_t* from, const ziggurat& layers) {
  const words layer = gather([&](std::size_t k) HWY_ATTR { return layer_of(from[k], layers); });
  return attempt{open_fraction(word) * as_real(layer), word < shift_left<48>(layer)};
}

/// Whether a point at a random height within the layer lies under the density.
SEEDLOT_LANE bool is_under_wedge(std::span<const double> floors, std::size_t layer, double density,
                                 spare_words<std::uint64_t>& spare) {
  return floors[layer] + open_fraction(spare.next()) * (floors[layer + 1] - floors[layer]) <
         density;
}

/// A normal value beyond `start`, by Marsaglia's method of 1964.
SEEDLOT_LANE double normal_tail(double start, spare_words<std::uint64_t>& spare) {
  for (;;) {
    const double excess = -log(open_fraction(spare.next())) / start;
    if (-2 * log(open_fraction(spare.next())) > excess * excess) return start + excess;
  }
}

/// Starts with `word` and goes on, if it must, with `spare`.
[[maybe_unused]] HWY_NOINLINE double standard_normal(std::uint64_t word,
                                                     spare_words<std::uint64_t>& spare) {
  for (;; word = spare.next()) {
    const std::uint64_t entry = layer_of(word, normal_ziggurat);
    const double x = point_across(word, entry);
    if (is_under_curve(word, entry)) return x;
    const std::size_t layer = word % (ziggurat_size / 2);
    if (layer == 0) {
      if (abs(x) < normal_tail_start) return x;
      return std::copysign(normal_tail(normal_tail_start, spare), x);
    }
    if (is_under_wedge(normal_floors, layer, exp(-0.5 * x * x), spare)) return x;
  }
}

SEEDLOT_LANE double standard_normal(std::uint64_t word) {
  spare_words<std::uint64_t> spare{word};
  return standard_normal(word, spare);
}

[[maybe_unused]] HWY_NOINLINE double standard_exponential(std::uint64_t word) {
  for (spare_words<std::uint64_t> spare{word};; word = spare.next()) {
    const std::uint64_t entry = layer_of(word, exponential_ziggurat);
    const double x = point_across(word, entry);
    if (is_under_curve(word, entry)) return x;
    const std::size_t layer = word % ziggurat_size;
    if (layer == 0) {
      if (x < exponential_tail_start) return x;
      return exponential_tail_start - log(open_fraction(spare.next()));
    }
    if (is_under_wedge(exponential_floors, layer, exp(-x), spare)) return x;
  }
}
