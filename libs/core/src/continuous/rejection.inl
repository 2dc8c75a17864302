// Rejection that is too frequent to be mended one draw at a time. The first try has the draw's
// word, and try r after it has side word r + 1. `try_once(draws)` may use one or two sources.

/// What a formula gives for a try that fails.
constexpr double rejected = infinity;

SEEDLOT_LANE double until_accepted(one_draw draw, auto try_once) {
  for (std::uint64_t word = draw.word, side = 2;; word = side_word(draw.word, side++)) {
    const double x = try_once(one_draw{word});
    if (x != rejected) return x;
  }
}

/// Each round tries again, on whole vectors, the draws that are still rejected.
SEEDLOT_LANE void until_accepted(many_draws draws, auto try_once) {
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
      try_once(many_draws{{side == 1 ? own : tried, count}, values});
      std::size_t left = 0;
      for (std::size_t i = 0; i < count; ++i) {
        const double x = values[i];
        out[places[i]] = x;
        pending[left] = own[i];
        places[left] = places[i];
        left += as_word(x) == as_word(rejected) ? 1 : 0;
      }
      own = pending;
      count = left;
    }
  }
}
