// Steps that several formulas share. Each takes no care where it is `overflow_free`.

/// location + scale z.
template <class Real>
SEEDLOT_LANE Real place(const placement& at, Real z) {
  Real x = at.location + at.scale * z;
  if (at.overflow_free) return x;
  return select(abs(x) <= greatest_real, x,
                keep_finite(2.0 * (at.location / 2 + at.scale / 2 * z)));
}

/// The point that is a fraction of the way between two others.
template <class Real>
SEEDLOT_LANE Real interpolate(bool overflow_free, Real from, Real to, Real fraction) {
  Real x = from + (to - from) * fraction;
  if (overflow_free) return x;
  return select(abs(to - from) <= greatest_real, x,
                2.0 * (0.5 * from + (0.5 * to - 0.5 * from) * fraction));
}

/// factor e^x.
template <class Real>
SEEDLOT_LANE Real times_exp(bool overflow_free, Real factor, Real x) {
  return overflow_free ? factor * exp(x) : scaled_exp(factor, x);
}

template <class Real>
SEEDLOT_LANE Real clamp(Real x, double low, double high) {
  return select(x < low, low, select(high < x, high, x));
}

/// `select` for a flag that a branch could not predict.
template <class Flags, class Real>
SEEDLOT_LANE Real blend(Flags which, Real yes, Real no) {
  if constexpr (std::is_same_v<Real, double>) {
    return as_real(as_word(no) ^ ((as_word(yes) ^ as_word(no)) & (0 - std::uint64_t{which})));
  } else {
    return select(which, yes, no);
  }
}
