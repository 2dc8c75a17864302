// The logarithm, the exponential and their relatives, from the four operations of arithmetic, so
// that they have the same last bit everywhere. `Real` is double or a vector of them. No argument
// may be NaN. Those that take or give subnormal numbers need `exactly` around them to do so.

#include <maths/coefficients.inl>

constexpr double ln2_high = 0x1.62e42fee00000p-1;  // times an exponent, this is exact
constexpr double ln2_low = 0x1.a39ef35793c76p-33;
constexpr double integer_shift = 0x1.8p52;  // adding it leaves an integer in the low bits
constexpr double infinity = std::bit_cast<double>(0x7ff0000000000000);
constexpr double greatest_real = 0x1.fffffffffffffp1023;

/// `x`, or the greatest finite number of its sign.
template <class Real>
SEEDLOT_LANE Real keep_finite(Real x) {
  return max(min(x, Real(greatest_real)), Real(-greatest_real));
}

/// c0 + c1 x + c2 x^2 + ..., by Horner's rule.
template <class Real, class... Rest>
SEEDLOT_LANE Real polynomial(Real x, double c0, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) {
    return c0;
  } else {
    return c0 + x * polynomial(x, rest...);
  }
}

/// x to a power of two, by squaring.
template <std::size_t Power, class Real>
SEEDLOT_LANE Real raised(Real x) {
  if constexpr (Power == 1) {
    return x;
  } else {
    return raised<Power / 2>(x * x);
  }
}

/// The polynomial with the coefficients from `First` on, by Estrin's scheme, whose chain of
/// dependent operations is short.
template <std::size_t Count, std::size_t First = 0, class Real, std::size_t Size>
SEEDLOT_LANE Real estrin(Real x, const std::array<double, Size>& terms) {
  if constexpr (Count == 1) {
    return std::get<First>(terms);
  } else {
    constexpr std::size_t lower = std::bit_floor(Count - 1);
    return estrin<lower, First>(x, terms) +
           raised<lower>(x) * estrin<Count - lower, First + lower>(x, terms);
  }
}

/// log(2^exponent x) + small, for a positive x that is finite and not subnormal.
template <class Real, class... Small>
SEEDLOT_LANE Real adjusted_log(Real x, Real exponent, Small... small) {
  // 2^exponent x = 2^k (1 + f), with 1 + f between sqrt(1/2) and sqrt(2).
  constexpr std::uint64_t root_half = 0x3fe6a09e667f3bcd;
  const auto shifted = as_word(x) + (0x3ff0000000000000 - root_half);
  const Real k =
      as_real(shift_right<52>(shifted) | 0x4330000000000000) - (0x1p52 + 1023 - exponent);
  const Real f = as_real((shifted & 0x000fffffffffffff) + root_half) - 1.0;

  // log(1 + f) = 2 atanh s = f - s (f - 2 s^2 / 3 - 2 s^4 / 5 - ...), with s = f / (2 + f).
  const Real s = f / (2.0 + f);
  const Real z = s * s;
  const Real series = z * estrin<log_terms.size()>(z, log_terms);
  return k * ln2_high + (f - (s * (f - series) - ((k * ln2_low) + ... + small)));
}

/// log x, for a positive x that is finite and not subnormal.
template <class Real>
SEEDLOT_LANE Real log(Real x) {
  return adjusted_log(x, Real(0.0));
}

/// log x, for x from 0 to infinity, both included.
template <class Real>
SEEDLOT_LANE Real log_wide(Real x) {
  const auto tiny = x < 0x1p-1022;
  const Real y = adjusted_log(select(tiny, x * 0x1p54, x), select(tiny, Real(-54.0), Real(0.0)));
  return select(x == 0.0, Real(-infinity), select(x == infinity, x, y));
}

/// log(1 + x), for a finite x from -1 up.
template <class Real>
SEEDLOT_LANE Real log1p(Real x) {
  const Real sum = 1.0 + x;
  const Real lost = x - (sum - 1.0);
  return select(sum == 0.0, Real(-infinity), adjusted_log(sum, Real(0.0), lost / sum));
}

/// e^x as 2^k (1 + excess).
template <class Real>
struct exp_parts {
  HWY_INLINE explicit exp_parts(Real x) : shifted_k(x * 0x1.71547652b82fep0 + integer_shift) {
    const Real r = (x - k() * ln2_high) - k() * ln2_low;
    excess = r + r * r * estrin<exp_terms.size()>(r, exp_terms);
  }
  [[nodiscard]] HWY_INLINE Real k() const { return shifted_k - integer_shift; }

  Real shifted_k;
  Real excess;
};

/// 2^k, given k + integer_shift, for a whole k from -1022 to 1023.
template <class Real>
SEEDLOT_LANE Real power_of_two(Real shifted_k) {
  return as_real(shift_left<52>(as_word(shifted_k) + 1023));
}

/// e^x, for x from -708 to 709.
template <class Real>
SEEDLOT_LANE Real exp(Real x) {
  const exp_parts<Real> parts{x};
  return as_real(as_word(1.0 + parts.excess) + shift_left<52>(as_word(parts.shifted_k)));
}

/// factor e^x, for any finite factor and any x, even where e^x alone is out of range.
/// Overflow gives the greatest finite number.
template <class Real>
SEEDLOT_LANE Real scaled_exp(Real factor, Real x) {
  const exp_parts<Real> parts{max(min(x, Real(1500.0)), Real(-1500.0))};
  const Real shifted_third = parts.k() * (1.0 / 3) + integer_shift;
  const Real third = power_of_two(shifted_third);
  const Real rest = power_of_two(parts.shifted_k - 2.0 * (shifted_third - integer_shift));
  return keep_finite(factor * third * third * (rest * (1.0 + parts.excess)));
}

/// e^x, for any x. Overflow gives the greatest finite number.
template <class Real>
SEEDLOT_LANE Real exp_wide(Real x) {
  return scaled_exp(Real(1.0), x);
}

/// e^x - 1, for any x. Overflow gives the greatest finite number.
template <class Real>
SEEDLOT_LANE Real expm1(Real x) {
  const exp_parts<Real> parts{max(min(x, Real(709.0)), Real(-40.0))};
  const Real power = power_of_two(parts.shifted_k);
  const Real y = power * parts.excess + (power - 1.0);
  return any(x > 709.0) ? select(x > 709.0, exp_wide(x), y) : y;
}

/// tan(pi t), for t strictly between -1/2 and 1/2.
template <class Real>
SEEDLOT_LANE Real tan_pi(Real t) {
  return t * estrin<tan_terms.size()>(t * t, tan_terms) / ((0.5 - t) * (0.5 + t));
}
