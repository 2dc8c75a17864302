// Transformed rejection (Hörmann, 1993) with one hat for the Poisson, binomial and hypergeometric
// laws. A word's top 52 bits place a point along the hat, and its low 12 bits begin its height.

/// A law's trials have the shares a and b, neither above 1/2: both 0 for Poisson, p and 0 for the
/// binomial, and for the hypergeometric the marked and the drawn parts of the population.
template <class Real>
SEEDLOT_LANE count_hat<Real> hat_for(Real fraction, Real variance, double a, double b) {
  const Real deviation = sqrt(variance);
  const Real square = 1.0 / variance;
  const Real unit = deviation * square;
  // Sums of powers of the cells' shares, the first with their signs.
  const double skew = (1 - 2 * a) * (1 - 2 * b);
  const double squares = (1 - 2 * a * (1 - a)) * (1 - 2 * b * (1 - b));
  const double cubes = (1 - 3 * a * (1 - a)) * (1 - 3 * b * (1 - b));
  return {.fraction = fraction,
          .tail = 0.0628 * deviation - 0.04,
          .body = 2.53 * deviation + 1.1,
          .height = (2.82 * deviation + 1.45) * 0x1p-12,
          .box = (0.924 * 4096 - 1) - (1.65 * 4096) * unit,
          .per_deviation = unit,
          .terms = {square * (-1.0 / 12), unit * (skew * -0.5), square * (squares * 0.25) - 0.5,
                    unit * (skew * (1.0 / 6)), square * (cubes * (-1.0 / 12))},
          .error = square * unit * (cubes * 0.1)};
}

/// e^x within 0.008%, for x from -700 to 700.
template <class Real>
SEEDLOT_LANE Real rough_exp(Real x) {
  const Real halvings = x * 0x1.71547652b82fep0;
  const Real shifted = halvings + integer_shift;
  const Real r = halvings - (shifted - integer_shift);
  const Real power = (0.99992894 + 0.69327624 * r) + r * r * (0.24260405 + 0.05508868 * r);
  return as_real(as_word(power) + shift_left<52>(as_word(shifted)));
}

/// The point that a word chooses. It is accepted if its height is below `stretch` times the law.
template <class Real>
struct hat_point {
  [[nodiscard]] HWY_INLINE Real offset() const { return shifted - integer_shift; }
  [[nodiscard]] HWY_INLINE word_of<Real> whole_offset() const {
    return as_word(shifted) - as_word(integer_shift);
  }

  Real shifted;  // the offset plus integer_shift
  Real stretch;
};

template <class Hat, class Word>
SEEDLOT_LANE hat_point<real_of<Word>> point_of(const Hat& hat, Word word) {
  auto u = open_fraction(word) - 0.5;
  auto inverse = 1.0 / (0.5 - abs(u));
  auto flare = hat.tail * inverse;
  return {((flare + flare + hat.body) * u + (hat.fraction - 0.05)) + integer_shift,
          flare * inverse + hat.body};
}

template <class Word>
SEEDLOT_LANE real_of<Word> low_bits_of(Word word) {
  return as_real((word & 0xfff) | as_word(0x1p52)) - 0x1p52;
}

// The box and the bounds only spare work: they never decide otherwise than `is_under_law`.

/// Most points lie in a box that is under the law for the middle 86% of the hat.
template <class Hat, class Word>
SEEDLOT_LANE auto is_in_box(const Hat& hat, Word word) {
  return max(low_bits_of(word) - hat.box, abs(open_fraction(word) - 0.5) - 0.43) < 0.0;
}

template <class Flags>
struct verdict {
  Flags accepted;
  Flags rejected;
};

/// What bounds on the law can settle from the low 12 bits of the word.
template <class Hat, class Word, class Real>
SEEDLOT_LANE auto judge(const Hat& hat, hat_point<Real> point, Word word) {
  Real z = (point.offset() - hat.fraction) * hat.per_deviation;
  Real square = z * z;
  Real fourth = square * square;
  Real series = (hat.terms[0] + hat.terms[1] * z) + square * (hat.terms[2] + hat.terms[3] * z) +
                fourth * hat.terms[4];
  Real error = fourth * (hat.error * abs(z)) + (hat.error * 1.5 + 2e-4);
  // The law is log-concave, so far out a line bounds its logarithm better than the series does.
  Real law_at_most = rough_exp(max(min(series + error, 4.0 - 2.5 * abs(z)), Real(-600.0)));
  Real accepted_below = law_at_most * (point.stretch * (1.0 - (error + error)));
  Real rejected_above = law_at_most * point.stretch;
  // The low bits place the point's height within one step of the hat.
  Real height_at_least = low_bits_of(word) * hat.height;
  Real height_at_most = height_at_least + hat.height;
  auto accepted = height_at_most < accepted_below;
  auto rejected = rejected_above < height_at_least;
  return verdict<decltype(accepted)>{accepted, rejected};
}

/// y log y - y + log(2 pi) / 2 - log((y - 1/2)!), for a y that is a whole number and a half.
SEEDLOT_LANE double stirling_gap(double y) {
  static constexpr double first_gaps[] = {
      0.07236494292470008,   0.027136195366919316, 0.016518182330115094, 0.011849453710405727,
      0.009232988349960452,  0.007561297733965538, 0.00640147105491602,  0.005549826206244116,
      0.004898020177724066,  0.004383139884907061, 0.003966160345673161, 0.0036215940766372886,
      0.0033320913959795895, 0.003085433580430681, 0.002872767150657649, 0.0026875202043956914};
  if (y < 16) return first_gaps[static_cast<int>(y)];
  const double r = 1 / y;
  return r *
         polynomial(r * r, 1.0 / 24, -7.0 / 2880, 31.0 / 40320, -127.0 / 215040, 511.0 / 608256);
}

/// y log(y / mean) - (y - mean), where y = mean + gap, without the cancellation that would ruin it
/// for a large mean (Loader, 2000).
SEEDLOT_LANE double deviance(double mean, double gap) {
  const double y = mean + gap;
  const double s = gap / (y + mean);
  if (abs(s) >= 0.1) return y * log(y / mean) - gap;
  const double series =
      polynomial(s * s, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15);
  return s * (gap + 2 * y * (s * s) * series);
}

/// The law here is the product over its cells of sqrt(2 pi mean) times a Poisson probability.
[[maybe_unused]] HWY_NOINLINE bool is_under_law(const count_hat<double>& hat,
                                                const count_cells& cells, double offset,
                                                double stretch, std::uint64_t word) {
  if (abs(offset) > cells.reach) return false;
  const double from_mean = offset - hat.fraction;
  double log_law = 0;
  for (int i = 0; i < 4 && cells.means[i] != 0; ++i) {
    const double gap = (i == 0 || i == 3 ? from_mean : -from_mean) + 0.5;
    if (cells.means[i] + gap < 0) return false;
    log_law += stirling_gap(cells.means[i] + gap) - deviance(cells.means[i], gap);
  }
  const double height = (to_real(word & 0xfff) + open_fraction(side_word(word, 1))) * hat.height;
  return height < exp(max(log_law, -600.0)) * stretch;
}

/// The first accepted offset, in two's complement.
SEEDLOT_LANE std::uint64_t accepted_offset(const count_hat<double>& hat, const count_cells& cells,
                                           std::uint64_t word) {
  for (spare_words<std::uint64_t> spare{word};; word = spare.next()) {
    hat_point<double> point = point_of(hat, word);
    if (is_in_box(hat, word)) return point.whole_offset();
    auto known = judge(hat, point, word);
    if (known.accepted ||
        (!known.rejected && is_under_law(hat, cells, point.offset(), point.stretch, word))) {
      return point.whole_offset();
    }
  }
}
