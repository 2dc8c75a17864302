// The logarithm and the exponential, from additions, multiplications and one division, so that
// they have the same last bit everywhere. `Real` is double or reals.

constexpr double ln2_high = 0x1.62e42fee00000p-1;  // times an exponent, this is exact
constexpr double ln2_low = 0x1.a39ef35793c76p-33;
constexpr double integer_shift = 0x1.8p52;  // adding it leaves an integer in the low bits

/// c0 + c1 x + c2 x^2 + ..., by Horner's rule.
template <class Real, class... Rest>
SEEDLOT_LANE Real polynomial(Real x, double c0, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) {
    return c0;
  } else {
    return c0 + x * polynomial(x, rest...);
  }
}

/// log x, for a positive x that is finite and not subnormal.
template <class Real>
SEEDLOT_LANE Real log(Real x) {
  // x = 2^k (1 + f), with 1 + f between sqrt(1/2) and sqrt(2).
  constexpr std::uint64_t root_half = 0x3fe6a09e667f3bcd;
  const auto shifted = as_word(x) + (0x3ff0000000000000 - root_half);
  const Real k = as_real(shift_right<52>(shifted) | 0x4330000000000000) - (0x1p52 + 1023);
  const Real f = as_real((shifted & 0x000fffffffffffff) + root_half) - 1.0;

  // log(1 + f) = 2 atanh s = f - s (f - 2 s^2 / 3 - 2 s^4 / 5 - ...), with s = f / (2 + f).
  const Real s = f / (2.0 + f);
  const Real z = s * s;
  const Real w = z * z;
  const Real series = z * polynomial(w, 2.0 / 3, 2.0 / 7, 2.0 / 11, 2.0 / 15, 2.0 / 19) +
                      w * polynomial(w, 2.0 / 5, 2.0 / 9, 2.0 / 13, 2.0 / 17, 2.0 / 21);
  return k * ln2_high + (f - (s * (f - series) - k * ln2_low));
}

/// e^x, for x from -708 to 709.
template <class Real>
SEEDLOT_LANE Real exp(Real x) {
  // x = k log 2 + r, with r within (log 2) / 2 of 0.
  const Real shifted = x * 0x1.71547652b82fep0 + integer_shift;
  const Real k = shifted - integer_shift;
  const Real r = (x - k * ln2_high) - k * ln2_low;

  const Real z = r * r;
  const Real even =
      polynomial(z, 1.0 / 2, 1.0 / 24, 1.0 / 720, 1.0 / 40320, 1.0 / 3628800, 1.0 / 479001600);
  const Real odd =
      polynomial(z, 1.0 / 6, 1.0 / 120, 1.0 / 5040, 1.0 / 362880, 1.0 / 39916800, 1.0 / 6227020800);
  const Real power = 1.0 + (r + z * (even + r * odd));
  return as_real(as_word(power) + shift_left<52>(as_word(shifted)));
}
