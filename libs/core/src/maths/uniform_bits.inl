// From words to fractions, and from one word to more. `Word` is std::uint64_t or words.

/// `unit`: the top 53 bits as a fraction in [0, 1).
template <class Word>
SEEDLOT_LANE real_of<Word> unit_fraction(Word word) {
#if HWY_TARGET == HWY_AVX2
  // AVX2 cannot convert 64-bit integers. The top bit lands in the exponent, which gives twice the
  // fraction if it is set and the fraction plus 1/2 if it is clear.
  const auto x = as_real(shift_right<11>(word) | 0x3fe0000000000000);
  return min(x * 0.5, x - 0.5);
#else
  return to_real(shift_right<11>(word)) * 0x1p-53;
#endif
}

/// The midpoint of one of 2^52 equal steps from 0 to 1, so never 0 or 1, and 1 - u is exact.
template <class Word>
SEEDLOT_LANE real_of<Word> open_fraction(Word word) {
  return as_real(shift_right<12>(word) | 0x3ff0000000000000) - 0x1.fffffffffffffp-1;
}

/// The private sequence on which a draw goes on when one word is not enough: a counter that starts
/// at that word, through Pelle Evensen's "moremur" mixing function.
template <class Word>
struct spare_words {
  static constexpr std::uint64_t step = 0xd1b54a32d192ed03;

  HWY_INLINE Word next() {
    counter = counter + step;
    const Word once = (counter ^ shift_right<27>(counter)) * 0x3c79ac492ba7b653;
    const Word twice = (once ^ shift_right<33>(once)) * 0x1c69b3f74ac4ae35;
    return twice ^ shift_right<27>(twice);
  }

  Word counter;
};

/// A word for part `index`, from 1 up, of a draw that is made of several. These count backwards
/// along the sequence of `spare_words`, so part 0 is free to use the word and its spare words.
template <class Word>
SEEDLOT_LANE Word side_word(Word word, std::uint64_t index) {
  return spare_words<Word>{word - (index + 1) * spare_words<Word>::step}.next();
}
