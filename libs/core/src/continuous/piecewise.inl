// The piecewise distributions. The word picks a piece, and its first side word a point in it.

template <class Real>
SEEDLOT_LANE Real point_in_piece(bool linear, bool overflow_free, Real from, Real to,
                                 word_of<Real> word) {
  Real u = open_fraction(side_word(word, 1));
  Real x = interpolate(overflow_free, from, to, linear ? sqrt(u) : u);
  // What is rounded up to the next interval goes to the start, which rounding leaves half a share.
  Real start = min(from, to);
  return select(both(start <= x, x < max(from, to)), x, start);
}

SEEDLOT_LANE double sample(const piecewise_parameters& law, one_draw draw) {
  const auto& piece = law.pieces[static_cast<std::size_t>(law.table.outcome_of(draw.word))];
  return point_in_piece(law.linear, law.overflow_free, piece.from, piece.to, draw.word);
}

SEEDLOT_LANE void sample(const piecewise_parameters& law, many_draws draws) {
  const piecewise_parameters::piece* const pieces = law.pieces.data();
  const bool linear = law.linear;
  const bool overflow_free = law.overflow_free;
  std::uint32_t picks[chunk_size];
  for (std::size_t done = 0; done < draws.in.size(); done += chunk_size) {
    const word_span in = draws.in.subspan(done, std::min(chunk_size, draws.in.size() - done));
    double* const out = draws.out + done;
    law.table.outcomes(in, integer_output{picks});
    std::size_t i = 0;
    for (; i + lane_count <= in.size(); i += lane_count) {
      words from =
          gather([&](std::size_t k) HWY_ATTR { return as_word(pieces[picks[i + k]].from); });
      words to = gather([&](std::size_t k) HWY_ATTR { return as_word(pieces[picks[i + k]].to); });
      store(point_in_piece(linear, overflow_free, as_real(from), as_real(to), load(&in[i])),
            out + i);
    }
    for (; i < in.size(); ++i) out[i] = sample(law, one_draw{in[i]});
  }
}
