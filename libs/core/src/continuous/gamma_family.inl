// The distributions that are made of gamma values. A gamma value of a small shape can be far below
// the least double, so it is kept as G e^-decay until the last step.

template <class Real>
SEEDLOT_LANE Real decay(const gamma_shape& shape, Real e) {
  return e * shape.shrink * gamma_shape::shrink_unit;
}

/// The first decay less the second, which is never NaN.
template <class Real>
SEEDLOT_LANE Real decay_gap(const auto& law, Real first, Real second) {
  return (first * law.first.shrink - second * law.second.shrink) * gamma_shape::shrink_unit;
}

/// Degrees of freedom as a divisor. Below 2^-200 the decay alone decides every value.
SEEDLOT_LANE double divisor(double degrees) { return max(degrees, 0x1p-200); }

SEEDLOT_LANE auto sample_gamma(const gamma_shape& shape, double scale, bool overflow_free,
                               auto draws) {
  return draws(
      [=]<class Real>(Real g, Real e) SEEDLOT_FORMULA {
        Real x = shape.is_small() ? g * times_exp<Real>(overflow_free, scale, -decay(shape, e))
                                  : g * scale;
        return min(x, Real(greatest_real));
      },
      gammas{shape}, shrinkers(shape));
}

SEEDLOT_LANE auto sample(const gamma_parameters& law, auto draws) {
  return sample_gamma(law.shape, law.scale, law.overflow_free, draws);
}

SEEDLOT_LANE auto sample(const chi_squared_parameters& law, auto draws) {
  return sample_gamma(law.shape, 2, law.overflow_free, draws);
}

SEEDLOT_LANE auto sample(const student_t_parameters& law, auto draws) {
  return draws(
      [=]<class Real>(Real z, Real g, Real e) SEEDLOT_FORMULA {
        Real t = z * sqrt(0.5 * divisor(law.n) / g);
        return law.shape.is_small() ? times_exp(law.overflow_free, t, 0.5 * decay(law.shape, e))
                                    : t;
      },
      normals{}, gammas{law.shape}, shrinkers(law.shape));
}

SEEDLOT_LANE auto sample(const fisher_f_parameters& law, auto draws) {
  return draws(
      [=]<class Real>(Real g1, Real g2, Real e1, Real e2) SEEDLOT_FORMULA {
        Real f = law.overflow_free ? g1 * law.n / (g2 * law.m)
                                   : g1 / divisor(law.m) / (g2 / divisor(law.n));
        if (!law.first.is_small() && !law.second.is_small()) return f;
        return times_exp(law.overflow_free, f, -decay_gap(law, e1, e2));
      },
      gammas{law.first}, gammas{law.second}, shrinkers(law.first), shrinkers(law.second));
}

/// Jöhnk's method (1964): with X and Y the two shrinking factors, X / (X + Y) if X + Y is at
/// most 1.
SEEDLOT_LANE auto try_small_beta(const beta_parameters& law, auto draws) {
  return draws(
      [=]<class Real>(Real e1, Real e2) SEEDLOT_FORMULA {
        Real gap = decay_gap(law, e1, e2);
        Real ratio =
            times_exp<Real>(law.overflow_free, 1.0, -abs(gap));  // of the less to the greater
        Real least_decay = min(min(decay(law.first, e1), decay(law.second, e2)), Real(1.0));
        Real x = blend(0.0 < gap, ratio, Real(1.0)) / (1.0 + ratio);
        return select(1.0 + ratio <= exp(least_decay), x, rejected);
      },
      exponentials{}, exponentials{});
}

SEEDLOT_LANE auto sample(const beta_parameters& law, auto draws) {
  if (law.first.is_small() && law.second.is_small() && law.alpha + law.beta <= 1) {
    return until_accepted(draws,
                          [&](auto each) SEEDLOT_FORMULA { return try_small_beta(law, each); });
  }
  return draws(
      [=]<class Real>(Real g1, Real g2, Real e1, Real e2) SEEDLOT_FORMULA {
        Real x = 0.5 * g1;  // halved, so that the sum is finite
        Real y = 0.5 * g2;
        if (law.first.is_small() || law.second.is_small()) {
          Real gap = decay_gap(law, e1, e2);
          auto first_less = 0.0 < gap;
          Real shrunk = times_exp(law.overflow_free, blend(first_less, x, y), -abs(gap));
          x = blend(first_less, shrunk, x);
          y = blend(first_less, y, shrunk);
        }
        return x / (x + y);
      },
      gammas{law.first}, gammas{law.second}, shrinkers(law.first), shrinkers(law.second));
}
