// One set of operations over a single value and over a vector of them, so that an algorithm is
// written once. Every operation gives the same bits in both forms.
//
//   one value       a vector     (on the scalar target the vector is the one value)
//   std::uint64_t   words
//   double          reals
//   bool            flags        combine with both, either and negate

#define SEEDLOT_LANE [[maybe_unused]] HWY_INLINE
/// Before a loop of up to 16 passes over vectors, which must stay in registers.
#define SEEDLOT_UNROLL _Pragma("GCC unroll 16")

SEEDLOT_LANE double as_real(std::uint64_t bits) { return std::bit_cast<double>(bits); }
SEEDLOT_LANE std::uint64_t as_word(double x) { return std::bit_cast<std::uint64_t>(x); }
template <int Bits>
SEEDLOT_LANE std::uint64_t shift_left(std::uint64_t a) {
  return a << Bits;
}
template <int Bits>
SEEDLOT_LANE std::uint64_t shift_right(std::uint64_t a) {
  return a >> Bits;
}
template <int Bits>
SEEDLOT_LANE std::uint64_t rotate_left(std::uint64_t a) {
  return std::rotl(a, Bits);
}
SEEDLOT_LANE std::uint64_t shift_left(std::uint64_t a, std::uint64_t bits) { return a << bits; }
SEEDLOT_LANE std::uint64_t shift_right(std::uint64_t a, std::uint64_t bits) { return a >> bits; }
/// The product of the low 32 bits of each.
SEEDLOT_LANE std::uint64_t multiply_halves(std::uint64_t a, std::uint64_t b) {
  return (a & 0xffffffff) * (b & 0xffffffff);
}
/// The lesser low 32 bits of the two. The high bits are unspecified.
SEEDLOT_LANE std::uint64_t min_halves(std::uint64_t a, std::uint64_t b) {
  return std::min(a & 0xffffffff, b & 0xffffffff);
}
/// `a < b` for integers below 2^63, which AVX2 compares faster.
SEEDLOT_LANE bool less_as_signed(std::uint64_t a, std::uint64_t b) { return a < b; }
/// For an integer below 2^53.
SEEDLOT_LANE double to_real(std::uint64_t a) {
  return static_cast<double>(static_cast<std::int64_t>(a));
}
SEEDLOT_LANE bool both(bool a, bool b) { return a && b; }
SEEDLOT_LANE bool either(bool a, bool b) { return a || b; }
SEEDLOT_LANE bool negate(bool a) { return !a; }
SEEDLOT_LANE bool any(bool a) { return a; }
SEEDLOT_LANE bool all(bool a) { return a; }
/// Bit k is the flag of lane k.
SEEDLOT_LANE unsigned lane_bits(bool a) { return a ? 1 : 0; }
SEEDLOT_LANE double select(bool which, double yes, double no) { return which ? yes : no; }
SEEDLOT_LANE std::uint64_t select(bool which, std::uint64_t yes, std::uint64_t no) {
  return which ? yes : no;
}
SEEDLOT_LANE double abs(double x) { return std::fabs(x); }
SEEDLOT_LANE double sqrt(double x) { return std::sqrt(x); }
SEEDLOT_LANE double floor(double x) { return std::floor(x); }
/// Neither may be NaN, and processors differ on which of two zeros they return.
SEEDLOT_LANE double min(double a, double b) { return a < b ? a : b; }
SEEDLOT_LANE double max(double a, double b) { return a > b ? a : b; }

#if HWY_TARGET == HWY_SCALAR

[[maybe_unused]] constexpr std::size_t lane_count = 1;
using words = std::uint64_t;
using reals = double;
using flags = bool;

SEEDLOT_LANE words load(const std::uint64_t* from) { return *from; }
SEEDLOT_LANE reals load(const double* from) { return *from; }
SEEDLOT_LANE void store(words a, std::uint64_t* to) { *to = a; }
SEEDLOT_LANE void store(reals x, double* to) { *to = x; }
/// Stores the low bits of each lane as an unsigned integer, or rounds it to a float.
template <class Narrow, class Lanes>
SEEDLOT_LANE void store_narrow(Lanes a, Narrow* to) {
  *to = static_cast<Narrow>(a);
}
/// The vector of `value_of(k)` for each lane k. Scalar look-ups beat hardware gathers.
template <class Function>
SEEDLOT_LANE words gather(Function value_of) {
  return value_of(std::size_t{0});
}

#else

constexpr hn::ScalableTag<std::uint64_t> word_tag;
constexpr hn::ScalableTag<double> real_tag;
constexpr std::size_t lane_count = hn::MaxLanes(word_tag);

// Makes `type{}` zero. Highway's NEON vectors have a constructor that leaves them undefined, and
// on x86 the constructor must be trivial, since std::array is compiled for no vector target.
#if HWY_ARCH_X86
#define SEEDLOT_ZERO_BY_BRACES(type) type() = default;
#else
#define SEEDLOT_ZERO_BY_BRACES(type) \
  type() : v(hn::Zero(hn::DFromV<decltype(v)>{})) {}
#endif

// NOLINTBEGIN(google-explicit-constructor): a constant converts to a vector of copies
struct words {
  hn::Vec<decltype(word_tag)> v;
  SEEDLOT_ZERO_BY_BRACES(words)
  HWY_INLINE words(decltype(v) lanes) : v(lanes) {}
  HWY_INLINE words(std::uint64_t each) : v(hn::Set(word_tag, each)) {}
};
struct reals {
  hn::Vec<decltype(real_tag)> v;
  SEEDLOT_ZERO_BY_BRACES(reals)
  HWY_INLINE reals(decltype(v) lanes) : v(lanes) {}
  HWY_INLINE reals(double each) : v(hn::Set(real_tag, each)) {}
};
struct flags {
  hn::Mask<decltype(word_tag)> m;
  HWY_INLINE flags() : m(hn::MaskFromVec(hn::Zero(word_tag))) {}
  HWY_INLINE flags(decltype(m) lanes) : m(lanes) {}
};
// NOLINTEND(google-explicit-constructor)

SEEDLOT_LANE words load(const std::uint64_t* from) { return hn::LoadU(word_tag, from); }
SEEDLOT_LANE reals load(const double* from) { return hn::LoadU(real_tag, from); }
SEEDLOT_LANE void store(words a, std::uint64_t* to) { hn::StoreU(a.v, word_tag, to); }
SEEDLOT_LANE void store(reals x, double* to) { hn::StoreU(x.v, real_tag, to); }
template <class Narrow>
SEEDLOT_LANE void store_narrow(words a, Narrow* to) {
  constexpr hn::Rebind<Narrow, decltype(word_tag)> tag;
  if constexpr (sizeof(Narrow) == 8) {
    store(a, to);
  } else {
    hn::StoreU(hn::TruncateTo(tag, a.v), tag, to);
  }
}
SEEDLOT_LANE void store_narrow(reals x, float* to) {
  constexpr hn::Rebind<float, decltype(real_tag)> tag;
  hn::StoreU(hn::DemoteTo(tag, x.v), tag, to);
}

template <std::size_t First, std::size_t Count, class Function>
SEEDLOT_LANE auto gather_part(Function value_of) {
  constexpr hn::FixedTag<std::uint64_t, Count> tag;
  if constexpr (Count == 2) {
    return hn::InterleaveLower(tag, hn::Set(tag, value_of(First)),
                               hn::Set(tag, value_of(First + 1)));
  } else {
    return hn::Combine(tag, gather_part<First + Count / 2, Count / 2>(value_of),
                       gather_part<First, Count / 2>(value_of));
  }
}
template <class Function>
SEEDLOT_LANE words gather(Function value_of) {
  return gather_part<0, lane_count>(value_of);
}

SEEDLOT_LANE reals as_real(words bits) { return hn::BitCast(real_tag, bits.v); }
SEEDLOT_LANE words as_word(reals x) { return hn::BitCast(word_tag, x.v); }
template <int Bits>
SEEDLOT_LANE words shift_left(words a) {
  return hn::ShiftLeft<Bits>(a.v);
}
template <int Bits>
SEEDLOT_LANE words shift_right(words a) {
  return hn::ShiftRight<Bits>(a.v);
}
template <int Bits>
SEEDLOT_LANE words rotate_left(words a) {
  return hn::RotateRight<64 - Bits>(a.v);
}
SEEDLOT_LANE words shift_left(words a, words bits) { return hn::Shl(a.v, bits.v); }
SEEDLOT_LANE words shift_right(words a, words bits) { return hn::Shr(a.v, bits.v); }
SEEDLOT_LANE words operator+(words a, words b) { return hn::Add(a.v, b.v); }
SEEDLOT_LANE words operator-(words a, words b) { return hn::Sub(a.v, b.v); }
SEEDLOT_LANE words operator&(words a, words b) { return hn::And(a.v, b.v); }
SEEDLOT_LANE words operator|(words a, words b) { return hn::Or(a.v, b.v); }
SEEDLOT_LANE words operator^(words a, words b) { return hn::Xor(a.v, b.v); }
SEEDLOT_LANE words multiply_halves(words a, words b) {
  constexpr hn::Repartition<std::uint32_t, decltype(word_tag)> tag;
  return hn::MulEven(hn::BitCast(tag, a.v), hn::BitCast(tag, b.v));
}
SEEDLOT_LANE words min_halves(words a, words b) {
  constexpr hn::Repartition<std::uint32_t, decltype(word_tag)> tag;
  return hn::BitCast(word_tag, hn::Min(hn::BitCast(tag, a.v), hn::BitCast(tag, b.v)));
}
SEEDLOT_LANE flags less_as_signed(words a, words b) {
  constexpr hn::RebindToSigned<decltype(word_tag)> tag;
  return {hn::RebindMask(word_tag, hn::Lt(hn::BitCast(tag, a.v), hn::BitCast(tag, b.v)))};
}
SEEDLOT_LANE words operator*(words a, words b) {
#if HWY_TARGET == HWY_AVX3
  return a.v * b.v;
#else
  const words cross =
      multiply_halves(shift_right<32>(a), b) + multiply_halves(a, shift_right<32>(b));
  return multiply_halves(a, b) + shift_left<32>(cross);
#endif
}
SEEDLOT_LANE flags operator==(words a, words b) { return {hn::Eq(a.v, b.v)}; }
SEEDLOT_LANE flags operator<(words a, words b) { return {hn::Lt(a.v, b.v)}; }

SEEDLOT_LANE reals to_real(words a) {
  return hn::ConvertTo(real_tag, hn::BitCast(hn::RebindToSigned<decltype(word_tag)>{}, a.v));
}
SEEDLOT_LANE reals operator+(reals a, reals b) { return hn::Add(a.v, b.v); }
SEEDLOT_LANE reals operator-(reals a, reals b) { return hn::Sub(a.v, b.v); }
SEEDLOT_LANE reals operator*(reals a, reals b) { return hn::Mul(a.v, b.v); }
SEEDLOT_LANE reals operator/(reals a, reals b) { return hn::Div(a.v, b.v); }
SEEDLOT_LANE reals operator-(reals x) { return hn::Neg(x.v); }
SEEDLOT_LANE flags operator==(reals a, reals b) {
  return {hn::RebindMask(word_tag, hn::Eq(a.v, b.v))};
}
SEEDLOT_LANE flags operator<(reals a, reals b) {
  return {hn::RebindMask(word_tag, hn::Lt(a.v, b.v))};
}
SEEDLOT_LANE flags operator<=(reals a, reals b) {
  return {hn::RebindMask(word_tag, hn::Le(a.v, b.v))};
}
SEEDLOT_LANE flags operator>(reals a, reals b) { return b < a; }
SEEDLOT_LANE flags operator>=(reals a, reals b) { return b <= a; }
SEEDLOT_LANE reals abs(reals x) { return hn::Abs(x.v); }
SEEDLOT_LANE reals sqrt(reals x) { return hn::Sqrt(x.v); }
SEEDLOT_LANE reals floor(reals x) { return hn::Floor(x.v); }
SEEDLOT_LANE reals min(reals a, reals b) { return hn::Min(a.v, b.v); }
SEEDLOT_LANE reals max(reals a, reals b) { return hn::Max(a.v, b.v); }

SEEDLOT_LANE flags both(flags a, flags b) { return {hn::And(a.m, b.m)}; }
SEEDLOT_LANE flags either(flags a, flags b) { return {hn::Or(a.m, b.m)}; }
SEEDLOT_LANE flags negate(flags a) { return {hn::Not(a.m)}; }
SEEDLOT_LANE bool any(flags a) { return !hn::AllFalse(word_tag, a.m); }
SEEDLOT_LANE bool all(flags a) { return hn::AllTrue(word_tag, a.m); }
SEEDLOT_LANE unsigned lane_bits(flags a) {
  std::array<std::uint8_t, 8> bits;
  hn::StoreMaskBits(word_tag, a.m, bits.data());
  return bits[0];
}
SEEDLOT_LANE words select(flags which, words yes, words no) {
  return hn::IfThenElse(which.m, yes.v, no.v);
}
SEEDLOT_LANE reals select(flags which, reals yes, reals no) {
  return hn::IfThenElse(hn::RebindMask(real_tag, which.m), yes.v, no.v);
}

#endif

/// `double` for one word and `reals` for a vector of them, and the other way round.
template <class Word>
using real_of = decltype(as_real(Word{}));
template <class Real>
using word_of = decltype(as_word(Real{}));
