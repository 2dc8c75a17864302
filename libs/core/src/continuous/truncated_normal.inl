// The truncated normal. At least four tries in ten are accepted.

SEEDLOT_LANE auto try_truncated(const truncated_normal_parameters& law, auto draws) {
  using proposal = truncated_normal_parameters::proposal;
  if (law.method == proposal::normal) {
    return draws(
        [=](auto z) SEEDLOT_FORMULA {
          return select(both(law.first <= z, z <= law.last),
                        clamp(place(law.place, z), law.lower, law.upper), rejected);
        },
        normals{});
  }
  if (law.method == proposal::uniform) {
    return draws(
        [=]<class Real>(Real u, Real e) SEEDLOT_FORMULA {
          Real y = law.first + (law.last - law.first) * u;
          Real x = interpolate<Real>(law.overflow_free, law.lower, law.upper, u);
          return select(y * (law.slope + 0.5 * y) < e, clamp(x, law.lower, law.upper), rejected);
        },
        fractions{}, exponentials{});
  }
  return draws(
      [=]<class Real>(Real y, Real e) SEEDLOT_FORMULA {
        Real miss = (y - 1.0) * law.slope;
        return select(both(y <= law.last, 0.5 * miss * miss < e),
                      clamp(place(law.place, y), law.lower, law.upper), rejected);
      },
      exponentials{}, exponentials{});
}

SEEDLOT_LANE auto sample(const truncated_normal_parameters& law, auto draws) {
  return until_accepted(draws, [&](auto each) SEEDLOT_FORMULA { return try_truncated(law, each); });
}
