// The distributions that are a formula of one standard draw.

SEEDLOT_LANE auto sample(const lognormal_parameters& law, auto draws) {
  if (law.overflow_free)
    return draws([=](auto z) SEEDLOT_FORMULA { return exp(law.m + law.s * z); }, normals{});
  return draws([=](auto z) SEEDLOT_FORMULA { return exp_wide(law.m + law.s * z); }, normals{});
}

SEEDLOT_LANE auto sample(const cauchy_parameters& law, auto draws) {
  return draws([=](auto u) SEEDLOT_FORMULA { return place(law, tan_pi(u - 0.5)); }, fractions{});
}

SEEDLOT_LANE auto sample(const laplace_parameters& law, auto draws) {
  return draws([=](auto e) SEEDLOT_FORMULA { return place(law, e); }, signed_exponentials{});
}

SEEDLOT_LANE auto sample(const logistic_parameters& law, auto draws) {
  return draws([=](auto u) SEEDLOT_FORMULA { return place(law, log(u / (1.0 - u))); }, fractions{});
}

SEEDLOT_LANE auto sample(const extreme_value_parameters& law, auto draws) {
  return draws([=](auto e) SEEDLOT_FORMULA { return place(law, -log(e)); }, exponentials{});
}

SEEDLOT_LANE auto sample(const weibull_parameters& law, auto draws) {
  return draws(
      [=]<class Real>(Real e) SEEDLOT_FORMULA {
        return times_exp<Real>(law.overflow_free, law.scale, log(e) / law.shape);
      },
      exponentials{});
}

SEEDLOT_LANE auto sample(const pareto_parameters& law, auto draws) {
  return draws(
      [=]<class Real>(Real e)
          SEEDLOT_FORMULA { return times_exp<Real>(law.overflow_free, law.scale, e / law.shape); },
      exponentials{});
}

SEEDLOT_LANE auto sample(const triangular_parameters& law, auto draws) {
  return draws(
      [=]<class Real>(Real u) SEEDLOT_FORMULA {
        auto rises = u < law.rising;
        Real from = blend(rises, Real(law.lower), Real(law.upper));
        Real to = blend(rises, Real(law.upper), Real(law.lower));
        Real area = blend(rises, u * law.rising, (1.0 - u) * law.falling);
        return clamp(interpolate(law.overflow_free, from, to, sqrt(area)), law.lower, law.upper);
      },
      fractions{});
}
