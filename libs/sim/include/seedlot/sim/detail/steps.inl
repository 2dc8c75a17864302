// The arithmetic of the engines, over a `Word` that is std::uint64_t or a vector of them.
// The including file supplies shift_left, shift_right and rotate_left for its kind of word.

/// The linear engine of the xoshiro256 family (Blackman and Vigna, 2018).
template <class Word>
SEEDLOT_STEP void xoshiro_step(std::array<Word, 4>& s) {
  const Word shifted = shift_left<17>(s[1]);
  s[2] = s[2] ^ s[0];
  s[3] = s[3] ^ s[1];
  s[1] = s[1] ^ s[2];
  s[0] = s[0] ^ s[3];
  s[2] = s[2] ^ shifted;
  s[3] = rotate_left<45>(s[3]);
}

template <scrambler Kind, class Word>
SEEDLOT_STEP Word xoshiro_output(const std::array<Word, 4>& s) {
  if constexpr (Kind == scrambler::star_star) {
    const Word rotated = rotate_left<7>(s[1] + shift_left<2>(s[1]));  // times 5
    return rotated + shift_left<3>(rotated);                          // times 9
  } else {
    return rotate_left<23>(s[0] + s[3]) + s[0];
  }
}

/// Stafford's mixing function number 13, the output function of SplitMix64.
template <class Word>
SEEDLOT_STEP Word stafford_mix(Word z) {
  z = (z ^ shift_right<30>(z)) * 0xbf58476d1ce4e5b9;
  z = (z ^ shift_right<27>(z)) * 0x94d049bb133111eb;
  return z ^ shift_right<31>(z);
}

/// PCG's XSH-RR output, in the low 32 bits. The high ones are not cleared.
template <class Word>
SEEDLOT_STEP Word pcg32_output(Word state) {
  const Word folded = shift_right<27>(state ^ shift_right<18>(state)) & 0xffffffff;
  return shift_right(folded | shift_left<32>(folded), shift_right<59>(state));
}

/// Mulberry32's output function, over std::uint32_t or a vector of them.
template <class Half>
SEEDLOT_STEP Half mulberry_mix(Half z) {
  z = (z ^ shift_right<15>(z)) * (z | 1U);
  z = z ^ (z + (z ^ shift_right<7>(z)) * (z | 61U));
  return z ^ shift_right<14>(z);
}
