// Poisson counts whose means differ from draw to draw, for the negative binomial distribution.

/// For a whole number from 0 to 2^64 - 1.
template <class Real>
SEEDLOT_LANE word_of<Real> to_word(Real whole) {
  const Real high = floor(whole * 0x1p-32);
  return shift_left<32>(as_word(high + 0x1p52)) |
         (as_word(whole - high * 0x1p32 + 0x1p52) & 0xffffffff);
}

/// The count's word. The gamma value before it may use side word 1.
template <class Word>
SEEDLOT_LANE Word count_word(Word word) {
  return side_word(word, 2);
}

/// A Poisson count, less the whole part of its mean. The hat takes over earlier than it does in
/// poisson_distribution, since it runs on vectors whose lanes have different means.
[[maybe_unused]] HWY_NOINLINE std::uint64_t poisson_offset(double mean, std::uint64_t word) {
  const std::uint64_t base = whole_part(mean);
  const double reach = reach_of(mean);
  if (mean >= least_hat_variance) {
    return accepted_offset(hat_for(mean - to_real(base), mean, 0, 0), {{mean}, reach}, word);
  }
  count_inversion inversion;
  invert_from_zero(inversion, walk_from_zero(mean, 0, base + whole_part(reach)), mean, exp(mean));
  return inverted_offset(inversion, word) - base;
}

void mixture_batch(const negative_binomial_law& law, word_span in, std::uint64_t* out) {
  double means[batch_size];
  std::uint64_t firsts[batch_size];
  law.means->values(in, means);
  const std::uint64_t greatest = law.greatest;
  const double ceiling = real_count(greatest);
  for (double& mean : std::span(means, in.size())) mean = min(mean, ceiling);
  map_each(in, firsts, [](auto word) HWY_ATTR { return count_word(word); });

  try_until_accepted(
      {firsts, in.size()}, out,
      [&](auto place_of) HWY_ATTR {
        reals given = as_real(gather([&](std::size_t k) { return as_word(means[place_of(k)]); }));
        reals mean = max(given, reals(least_hat_variance));
        return hat_lanes<reals>{hat_for(mean - floor(mean), mean, 0, 0), given == mean};
      },
      [&](std::size_t place) HWY_ATTR { return poisson_offset(means[place], firsts[place]); });

  const auto finish = [greatest](auto mean, auto offset) HWY_ATTR {
    auto base = greatest >> 52 == 0 ? as_word(floor(mean) + 0x1p52) - as_word(0x1p52)
                                    : to_word(floor(mean));
    auto count = base + offset;
    return select(count < greatest, count, decltype(count)(greatest));
  };
  std::size_t i = 0;
  for (; i + lane_count <= in.size(); i += lane_count)
    store(finish(load(means + i), load(out + i)), out + i);
  for (; i < in.size(); ++i) out[i] = finish(means[i], out[i]);
}

void mixture_values(const negative_binomial_law& law, word_span in, integer_output output) {
  in_batches(in, output,
             [&](word_span batch, std::uint64_t* out) HWY_ATTR { mixture_batch(law, batch, out); });
}
