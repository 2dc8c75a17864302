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
  std::uint64_t again[chunk_size];
  double values[chunk_size];
  std::uint32_t places[chunk_size];
  for (std::size_t done = 0; done < draws.in.size(); done += chunk_size) {
    const word_span in = draws.in.subspan(done, std::min(chunk_size, draws.in.size() - done));
    double* const out = draws.out + done;
    many_draws round{in, out};
    for (std::uint64_t side = 2; !round.in.empty(); ++side) {
      try_once(round);
      std::size_t left = 0;
      const auto note = [&](std::uint32_t place, double x) {
        places[left] = place;
        left += as_word(x) == as_word(rejected) ? 1 : 0;
      };
      if (round.out == out) {
        for (std::uint32_t i = 0; i < in.size(); ++i) note(i, out[i]);
      } else {
        for (std::size_t i = 0; i < round.in.size(); ++i)
          note(places[i], out[places[i]] = values[i]);
      }
      for (std::size_t i = 0; i < left; ++i) again[i] = in[places[i]];
      round = {{again, left}, values};
      side_words(round.in, side, again);
    }
  }
}
