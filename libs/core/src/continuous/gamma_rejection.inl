// Gamma values with the scale 1, by Marsaglia and Tsang's method.
// Needs detail/gamma_shape.hpp, and map.inl, log_exp.inl, uniform_bits.inl and ziggurat/draws.inl.

/// The candidate d (1 + t)^3 for a normal value z, where t = c z, and whether the uniform value w
/// surely accepts it. That needs t above -5.
///
/// The chance of rejection is 1 - e^-y, where y is 3 d times the integral of s^3 / (1 + s) from 0
/// to t. It is below y, and a chord over 1 / (1 + s) puts y below z^4 (1 + t / 5) / (108 d (1 +
/// t)).
template <class Real>
SEEDLOT_LANE auto try_gamma(const gamma_shape& shape, Real z, Real w) {
  const Real t = shape.c * z;
  const Real root = 1.0 + t;
  return attempt{shape.d * root * (root * root),
                 shape.squeeze * raised<4>(z) * (1.0 + 0.2 * t) < w * root};
}

/// A gamma value of the shape d + 1/3, which is 1 more than a small shape.
[[maybe_unused]] HWY_NOINLINE double unshrunk_gamma(const gamma_shape& shape, std::uint64_t word) {
  if (shape.exponential) return standard_exponential(word);
  for (spare_words<std::uint64_t> spare{word};; word = spare.next()) {
    const double w = open_fraction(spare.next());
    const std::uint64_t layer = layer_of(word, normal_ziggurat);
    const double z =
        is_under_curve(word, layer) ? point_across(word, layer) : standard_normal(word, spare);
    const double t = shape.c * z;
    if (t <= -1) continue;
    const auto [candidate, sure] = try_gamma(shape, z, w);
    if (sure) return candidate;
    // Jensen's inequality puts y above least / (1 + 4 t / 5), and 1 - e^-y is above y / (1 + y).
    const double least = shape.squeeze * raised<4>(z);
    if (w * (1 + 0.8 * t + least) < least) continue;
    const double log_chance = 0.5 * z * z + shape.d * (3 * log1p(t) - t * (3 + t * (3 + t)));
    if (log(1 - w) < log_chance) return candidate;
  }
}
