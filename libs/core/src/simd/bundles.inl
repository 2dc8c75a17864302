// Several vectors as one value. A long formula is one chain of dependent operations, and the
// processor cannot look far enough ahead to overlap it with the next. A bundle interleaves them.

#if HWY_TARGET == HWY_SCALAR

[[maybe_unused]] constexpr std::size_t bundle_size = 1;
SEEDLOT_LANE double load_bundle(const double* from) { return *from; }

#else

constexpr std::size_t bundle_size = 4 * lane_count;

template <class Lanes, class Each>
struct bundle {
  bundle() = default;
  HWY_INLINE bundle(Lanes first, Lanes second, Lanes third, Lanes fourth)
      : a(first), b(second), c(third), d(fourth) {}
  // NOLINTNEXTLINE(google-explicit-constructor): a constant converts to a bundle of copies
  HWY_INLINE bundle(Each each) : a(each), b(a), c(a), d(a) {}

  Lanes a, b, c, d;
};
using real_bundle = bundle<reals, double>;
using word_bundle = bundle<words, std::uint64_t>;
using flag_bundle = bundle<flags, flags>;

SEEDLOT_LANE real_bundle load_bundle(const double* from) {
  return {load(from), load(from + lane_count), load(from + 2 * lane_count),
          load(from + 3 * lane_count)};
}
SEEDLOT_LANE void store(real_bundle x, double* to) {
  store(x.a, to);
  store(x.b, to + lane_count);
  store(x.c, to + 2 * lane_count);
  store(x.d, to + 3 * lane_count);
}

// clang-format off
#define SEEDLOT_UNARY(Result, name, Operand) \
  SEEDLOT_LANE Result name(Operand x) { return {name(x.a), name(x.b), name(x.c), name(x.d)}; }
#define SEEDLOT_BINARY(Result, name, Operand) \
  SEEDLOT_LANE Result name(Operand x, Operand y) { \
    return {name(x.a, y.a), name(x.b, y.b), name(x.c, y.c), name(x.d, y.d)}; \
  }
SEEDLOT_UNARY(real_bundle, as_real, word_bundle)
SEEDLOT_UNARY(word_bundle, as_word, real_bundle)
SEEDLOT_UNARY(real_bundle, operator-, real_bundle)
SEEDLOT_UNARY(real_bundle, abs, real_bundle)
SEEDLOT_UNARY(real_bundle, sqrt, real_bundle)
SEEDLOT_BINARY(word_bundle, operator+, word_bundle)
SEEDLOT_BINARY(word_bundle, operator&, word_bundle)
SEEDLOT_BINARY(word_bundle, operator|, word_bundle)
SEEDLOT_BINARY(real_bundle, operator+, real_bundle)
SEEDLOT_BINARY(real_bundle, operator-, real_bundle)
SEEDLOT_BINARY(real_bundle, operator*, real_bundle)
SEEDLOT_BINARY(real_bundle, operator/, real_bundle)
SEEDLOT_BINARY(real_bundle, min, real_bundle)
SEEDLOT_BINARY(real_bundle, max, real_bundle)
SEEDLOT_BINARY(flag_bundle, operator==, real_bundle)
SEEDLOT_BINARY(flag_bundle, operator<, real_bundle)
SEEDLOT_BINARY(flag_bundle, operator<=, real_bundle)
SEEDLOT_BINARY(flag_bundle, both, flag_bundle)
#undef SEEDLOT_UNARY
#undef SEEDLOT_BINARY
// clang-format on

template <int Bits>
SEEDLOT_LANE word_bundle shift_left(word_bundle x) {
  return {shift_left<Bits>(x.a), shift_left<Bits>(x.b), shift_left<Bits>(x.c),
          shift_left<Bits>(x.d)};
}
template <int Bits>
SEEDLOT_LANE word_bundle shift_right(word_bundle x) {
  return {shift_right<Bits>(x.a), shift_right<Bits>(x.b), shift_right<Bits>(x.c),
          shift_right<Bits>(x.d)};
}
SEEDLOT_LANE real_bundle select(flag_bundle which, real_bundle yes, real_bundle no) {
  return {select(which.a, yes.a, no.a), select(which.b, yes.b, no.b), select(which.c, yes.c, no.c),
          select(which.d, yes.d, no.d)};
}

#endif
