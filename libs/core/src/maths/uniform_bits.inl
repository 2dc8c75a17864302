// From words to fractions, and from one word to more. `Word` is std::uint64_t or words.

/// `unit`: the top 53 bits as a fraction in [0, 1).
template <class Word>
SEEDLOT_LANE real_of<Word> unit_fraction(Word word) {
#if HWY_TARGET == HWY_AVX2
  // AVX2 cannot convert 64-bit integers. The low 52 of the bits make a number in [1/2, 1), and
  // the half is taken off again if the top bit is clear.
  const Word half = 0x3fe0000000000000;
  const Word top_clear = shift_right<63>(word) - 1;
  return as_real((shift_right<11>(word) & 0x000fffffffffffff) | half) - as_real(top_clear & half);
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
  HWY_INLINE Word next() {
    counter = counter + 0xd1b54a32d192ed03;
    const Word once = (counter ^ shift_right<27>(counter)) * 0x3c79ac492ba7b653;
    const Word twice = (once ^ shift_right<33>(once)) * 0x1c69b3f74ac4ae35;
    return twice ^ shift_right<27>(twice);
  }

  Word counter;
};
