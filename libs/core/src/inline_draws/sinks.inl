// The cheap maps on whole vectors, for blocks of words and for the engines' own loops.
// `put(word, i)` stores the draws of the vector that starts at word i. Afterwards they all stand
// unless `doubtful()`.

struct never_doubtful {
  [[nodiscard]] static bool doubtful() { return false; }
};

struct unit_double_sink : never_doubtful {
  HWY_INLINE void put(words word, std::size_t i) const { store(unit_fraction(word), out + i); }
  double* out;
};

/// For a finite `b - a`, where `greatest` is the predecessor of b.
template <class Word>
SEEDLOT_LANE real_of<Word> scaled_fraction(Word word, double a, double b, double greatest) {
  const auto x = a + (b - a) * unit_fraction(word);
  return select(x < b, x, greatest);
}

struct scaled_double_sink : never_doubtful {
  HWY_INLINE void put(words word, std::size_t i) const {
    store(scaled_fraction(word, a, b, greatest), out + i);
  }
  double* out;
  double a, b, greatest;
};

struct unit_float_sink : never_doubtful {
  HWY_INLINE void put(words word, std::size_t i) const {
    store_narrow(min(unit_fraction(word), 1 - 0x1p-24), out + i);
  }
  float* out;
};

struct float_pair_sink : never_doubtful {
  HWY_INLINE void put(words word, std::size_t i) const {
#if HWY_TARGET == HWY_SCALAR
    std::copy_n(unit_float_pairs::pair_of(word).data(), 2, out + 2 * i);
#else
    constexpr hn::ScalableTag<std::uint32_t> unsigned_tag;
    constexpr hn::ScalableTag<std::int32_t> signed_tag;
    constexpr hn::ScalableTag<float> float_tag;
    // A word's high half comes first in the output, but second in memory.
    const auto both = hn::Reverse2(unsigned_tag, hn::BitCast(unsigned_tag, word.v));
    const auto tops = hn::ConvertTo(float_tag, hn::BitCast(signed_tag, hn::ShiftRight<8>(both)));
    hn::StoreU(hn::Mul(tops, hn::Set(float_tag, 0x1p-24F)), float_tag, out + 2 * i);
#endif
  }
  float* out;
};

template <class Word>
SEEDLOT_LANE auto coin_flip(Word word, std::uint64_t true_units) {
  return less_as_signed(shift_right<11>(word), true_units);
}

/// The bools that each value of `lane_bits` stands for.
constexpr auto spread_bits = [] {
  std::array<std::array<bool, lane_count>, 1 << lane_count> spread{};
  for (std::size_t bits = 0; bits < spread.size(); ++bits) {
    for (std::size_t k = 0; k < lane_count; ++k) spread[bits][k] = (bits >> k & 1) != 0;
  }
  return spread;
}();

struct coin_sink : never_doubtful {
  HWY_INLINE void put(words word, std::size_t i) const {
    std::memcpy(out + i, &spread_bits[lane_bits(coin_flip(word, true_units))],
                sizeof(spread_bits[0]));
  }
  bool* out;
  std::uint64_t true_units;
};

/// Lemire's method for a count below 2^32. A word may have to be rejected only if bits 32 to 63 of
/// its product are zero.
template <class Narrow>
struct bounded_sink {
  HWY_INLINE void put(words word, std::size_t i) {
    const words upper = multiply_halves(shift_right<32>(word), count) +
                        shift_right<32>(multiply_halves(word, count));
    least = min_halves(least, upper);
    store_narrow(first + shift_right<32>(upper), out + i);
  }
  [[nodiscard]] HWY_INLINE bool doubtful() const { return any((least & 0xffffffff) == 0); }

  Narrow* out;
  std::uint64_t first, count;
  words least = ~std::uint64_t{0};
};

/// Puts the whole vectors of a block. Returns how many words that is, or 0 if they are doubtful.
template <class Sink>
SEEDLOT_LANE std::size_t put_vectors(std::span<const std::uint64_t> in, Sink sink) {
  const std::size_t whole = in.size() / lane_count * lane_count;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < whole; i += lane_count) sink.put(load(&in[i]), i);
  return sink.doubtful() ? 0 : whole;
}

/// Returns `fill(sink)` for the sink that `map` describes, or 0 if it describes none.
template <class Fill>
SEEDLOT_LANE std::size_t with_sink(const seedlot::detail::cheap_map& map, void* out, Fill fill) {
  using to = seedlot::detail::cheap_map::to;
  switch (map.kind) {
    case to::nothing:
      break;
    case to::unit_double:
      return fill(unit_double_sink{{}, static_cast<double*>(out)});
    case to::scaled_double:
      return fill(scaled_double_sink{
          {}, static_cast<double*>(out), map.a, map.b, seedlot::detail::predecessor(map.b)});
    case to::unit_float:
      return fill(unit_float_sink{{}, static_cast<float*>(out)});
    case to::float_pair:
      return fill(float_pair_sink{{}, static_cast<float*>(out)});
    case to::coin:
      return fill(coin_sink{{}, static_cast<bool*>(out), map.count});
    case to::int32:
      return fill(
          bounded_sink<std::uint32_t>{static_cast<std::uint32_t*>(out), map.first, map.count});
    case to::int64:
      return fill(
          bounded_sink<std::uint64_t>{static_cast<std::uint64_t*>(out), map.first, map.count});
  }
  return 0;
}
