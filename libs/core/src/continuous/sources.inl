// The standard draws from which the other distributions are made. Each source has `one(word)` and
// `many(words, out)`, and is passed over, as if it gave 0, unless it is `wanted`.

struct source {
  bool wanted = true;
};

/// Uniform between 0 and 1, and never either.
struct fractions : source {
  static HWY_INLINE double one(std::uint64_t word) { return open_fraction(word); }
  static HWY_NOINLINE void many(word_span in, double* out) {
    map_each(in, out, [](auto word) HWY_ATTR { return open_fraction(word); });
  }
};

struct normals : source {
  static HWY_INLINE double one(std::uint64_t word) {
    const std::uint64_t layer = layer_of(word, normal_ziggurat);
    if (is_under_curve(word, layer)) [[likely]] {
      return point_across(word, layer);
    }
    return standard_normal(word);
  }
  static HWY_NOINLINE void many(word_span in, double* out) {
    map_and_mend(
        in, out,
        [](words word, const std::uint64_t* from)
            HWY_ATTR { return try_ziggurat(word, from, normal_ziggurat); },
        [](std::uint64_t word) HWY_ATTR { return standard_normal(word); });
  }
};

struct exponentials : source {
  static HWY_INLINE double one(std::uint64_t word) {
    const std::uint64_t layer = layer_of(word, exponential_ziggurat);
    if (is_under_curve(word, layer)) [[likely]] {
      return point_across(word, layer);
    }
    return standard_exponential(word);
  }
  static HWY_NOINLINE void many(word_span in, double* out) {
    map_and_mend(
        in, out,
        [](words word, const std::uint64_t* from)
            HWY_ATTR { return try_ziggurat(word, from, exponential_ziggurat); },
        [](std::uint64_t word) HWY_ATTR { return standard_exponential(word); });
  }
};

/// Exponential values whose sign is bit 11, the one that the ziggurat leaves unused.
struct signed_exponentials : source {
  template <class Real, class Word>
  static HWY_INLINE Real with_sign(Real x, Word word) {
    return as_real(as_word(x) | shift_left<63>(shift_right<11>(word)));
  }
  static HWY_INLINE double one(std::uint64_t word) {
    return with_sign(exponentials::one(word), word);
  }
  static HWY_NOINLINE void many(word_span in, double* out) {
    map_and_mend(
        in, out,
        [](words word, const std::uint64_t* from) HWY_ATTR {
          auto x = try_ziggurat(word, from, exponential_ziggurat);
          return attempt{with_sign(x.value, word), x.done};
        },
        [](std::uint64_t word) HWY_ATTR { return with_sign(standard_exponential(word), word); });
  }
};

/// Gamma values, before the shrinking that a small shape needs.
struct gammas : source {
  HWY_INLINE explicit gammas(const gamma_shape& of) : shape(of) {}

  [[nodiscard]] HWY_INLINE double one(std::uint64_t word) const {
    if (shape.exponential) return exponentials::one(word);
    const std::uint64_t layer = layer_of(word, normal_ziggurat);
    auto x = try_gamma(shape, point_across(word, layer),
                       open_fraction(spare_words<std::uint64_t>{word}.next()));
    if (is_under_curve(word, layer) && x.done) [[likely]] {
      return x.value;
    }
    return unshrunk_gamma(shape, word);
  }
  HWY_NOINLINE void many(word_span in, double* out) const {
    if (shape.exponential) return exponentials::many(in, out);
    map_and_mend(
        in, out,
        [own = shape](words word, const std::uint64_t* from) HWY_ATTR {
          auto z = try_ziggurat(word, from, normal_ziggurat);
          auto x = try_gamma(own, z.value, open_fraction(spare_words<words>{word}.next()));
          return attempt{x.value, both(z.done, x.done)};
        },
        [this](std::uint64_t word) HWY_ATTR { return unshrunk_gamma(shape, word); });
  }

  const gamma_shape& shape;
};

/// The exponential values that shrink the gamma values of a small shape.
SEEDLOT_LANE exponentials shrinkers(const gamma_shape& shape) { return {{shape.is_small()}}; }
