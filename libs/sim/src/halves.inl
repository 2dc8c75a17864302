// A vector of 32-bit lanes, with the operations that Mulberry32 needs.

#if HWY_TARGET != HWY_SCALAR

constexpr hn::ScalableTag<std::uint32_t> half_tag;

// NOLINTBEGIN(google-explicit-constructor): a constant converts to a vector of copies
struct halves {
  hn::Vec<decltype(half_tag)> v;
  HWY_INLINE halves(decltype(v) lanes) : v(lanes) {}
  HWY_INLINE halves(std::uint32_t each) : v(hn::Set(half_tag, each)) {}
};
// NOLINTEND(google-explicit-constructor)

template <int Bits>
SEEDLOT_LANE halves shift_right(halves a) {
  return hn::ShiftRight<Bits>(a.v);
}
SEEDLOT_LANE halves operator+(halves a, halves b) { return hn::Add(a.v, b.v); }
SEEDLOT_LANE halves operator*(halves a, halves b) { return hn::Mul(a.v, b.v); }
SEEDLOT_LANE halves operator|(halves a, halves b) { return hn::Or(a.v, b.v); }
SEEDLOT_LANE halves operator^(halves a, halves b) { return hn::Xor(a.v, b.v); }

#endif
