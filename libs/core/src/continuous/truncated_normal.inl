// The truncated normal. The first try has the draw's word and try r after it has side word r + 1.
// At least four in ten are accepted.

/// One try, which gives infinity if it is rejected.
SEEDLOT_LANE auto try_truncated(const truncated_normal_parameters& law, auto draws) {
  using proposal = truncated_normal_parameters::proposal;
  if (law.method == proposal::normal) {
    return draws(
        [=](auto z) SEEDLOT_FORMULA {
          return select(both(law.first <= z, z <= law.last),
                        clamp(place(law.place, z), law.lower, law.upper), infinity);
        },
        normals{});
  }
  if (law.method == proposal::uniform) {
    return draws(
        [=]<class Real>(Real u, Real e) SEEDLOT_FORMULA {
          Real y = law.first + (law.last - law.first) * u;
          Real x = interpolate<Real>(law.mild, law.lower, law.upper, u);
          return select(y * (law.slope + 0.5 * y) < e, clamp(x, law.lower, law.upper), infinity);
        },
        fractions{}, exponentials{});
  }
  return draws(
      [=]<class Real>(Real y, Real e) SEEDLOT_FORMULA {
        Real miss = (y - 1.0) * law.slope;
        return select(both(y <= law.last, 0.5 * miss * miss < e),
                      clamp(place(law.place, y), law.lower, law.upper), infinity);
      },
      exponentials{}, exponentials{});
}

SEEDLOT_LANE double sample(const truncated_normal_parameters& law, one_draw draw) {
  for (std::uint64_t word = draw.word, side = 2;; word = side_word(draw.word, side++)) {
    const double x = try_truncated(law, one_draw{word});
    if (x != infinity) return x;
  }
}

/// Each round tries again, on whole vectors, the draws that are still rejected.
SEEDLOT_LANE void sample(const truncated_normal_parameters& law, many_draws draws) {
  std::uint64_t pending[chunk_size];
  std::uint64_t tried[chunk_size];
  std::uint32_t places[chunk_size];
  double values[chunk_size];
  for (std::size_t done = 0; done < draws.in.size(); done += chunk_size) {
    std::size_t count = std::min(chunk_size, draws.in.size() - done);
    double* const out = draws.out + done;
    std::iota(places, places + count, 0U);
    const std::uint64_t* own = &draws.in[done];
    for (std::uint64_t side = 1; count != 0; ++side) {
      if (side != 1) side_words({own, count}, side, tried);
      try_truncated(law, many_draws{{side == 1 ? own : tried, count}, values});
      std::size_t left = 0;
      for (std::size_t i = 0; i < count; ++i) {
        const double x = values[i];
        out[places[i]] = x;
        pending[left] = own[i];
        places[left] = places[i];
        left += as_word(x) == as_word(infinity) ? 1 : 0;
      }
      own = pending;
      count = left;
    }
  }
}
