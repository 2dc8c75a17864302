// Rejection-inversion (Hörmann and Derflinger, 1996). A point is drawn under the hat x^-s, and the
// rank k nearest to it is accepted if it lies in the last k^-s of the area that rounds to k.

template <class Word>
SEEDLOT_LANE real_of<Word> zipf_area_of(const zipf_law& law, Word word) {
  return law.least_area + law.area_span * open_fraction(word);
}

/// The rank, and whether it is surely accepted if it is no more than n.
///
/// The area from k - 1/2 to k + 1/2 exceeds k^-s by about s (s + 1) / (24 k^2) of itself, and the
/// hat is highest where that excess is rejected, so that part is narrower than squeeze / k^2.
template <class Word>
SEEDLOT_LANE auto try_zipf(const zipf_law& law, Word word) {
  using Real = real_of<Word>;
  const Real growth = max(law.power * zipf_area_of(law, word), Real(-0x1.fffffffffffffp-1));
  const Real point =
      law.power == -1 ? 1.0 / (1.0 + growth) : exp(min(log1p(growth) * law.root, Real(44.0)));
  const Real x = max(point + 0.5, Real(1.0));

  // Only 24 bits of x are trusted. A larger rank takes the rest from a side word.
  Word digits = (shift_left<11>(as_word(x)) | 1ULL << 63) & ~0ULL << 40;
  if (law.n >> 24 != 0) digits = digits | shift_right<24>(side_word(word, 1));
  const Word rank = shift_right(digits, (1023 + 63) - shift_right<52>(as_word(x)));

  const Real k = as_real(select(x < 0x1p24, rank, Word(0)) | as_word(0x1p52)) - 0x1p52;
  // The first rank is always accepted. So is one from 2^24 up, whose k here is 0.
  return attempt{rank, max((x - k) * (k * k) - law.squeeze, 1.5 - k) >= 0.0};
}

[[maybe_unused]] HWY_NOINLINE bool is_in_zipf_area(const zipf_law& law, std::uint64_t rank,
                                                   std::uint64_t word) {
  const double k = to_real(rank);
  if (law.power == -1) return zipf_area_of(law, word) >= (1 - 1 / (k + 0.5)) - 1 / (k * k);
  return zipf_area_of(law, word) >=
         expm1(law.power * log(k + 0.5)) * law.root - exp(law.power * log(k)) / k;
}

[[maybe_unused]] HWY_NOINLINE std::uint64_t zipf_value(const zipf_law& law, std::uint64_t word) {
  for (spare_words<std::uint64_t> spare{word};; word = spare.next()) {
    auto tried = try_zipf(law, word);
    if (tried.value <= law.n && (tried.done || is_in_zipf_area(law, tried.value, word))) {
      return tried.value;
    }
  }
}

void zipf_values(const zipf_law& law, word_span in, integer_output output) {
  in_batches(in, output, [&](word_span batch, std::uint64_t* out) HWY_ATTR {
    map_and_mend(
        batch, out,
        [law](words word, const std::uint64_t* /*from*/) HWY_ATTR {
          auto tried = try_zipf(law, word);
          return attempt{tried.value, both(tried.done, tried.value < law.n + 1)};
        },
        [&](std::uint64_t word) HWY_ATTR { return zipf_value(law, word); });
  });
}
