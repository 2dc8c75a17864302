// A geometric count is the whole part of an exponential value.

template <class Real>
SEEDLOT_LANE word_of<Real> geometric_high_bits(double scale, Real exponential) {
  return as_word((scale * exponential - 0.5) + integer_shift) - as_word(integer_shift);
}

/// The chances of the counts that share their high bits differ by under 2^-31 of themselves.
template <class Word>
SEEDLOT_LANE Word with_low_bits(Word high, std::uint64_t low_bits, Word word) {
  return shift_left(high, low_bits) | shift_right(side_word(word, 1), 64 - low_bits);
}

SEEDLOT_LANE std::uint64_t geometric_value(const geometric_law& law, std::uint64_t word) {
  const std::uint64_t layer = layer_of(word, exponential_ziggurat);
  const std::uint64_t high =
      geometric_high_bits(law.scale, is_under_curve(word, layer) ? point_across(word, layer)
                                                                 : standard_exponential(word));
  return law.low_bits == 0 ? high : with_low_bits(high, law.low_bits, word);
}

template <bool LowBits, class Narrow>
void geometric_counts(const geometric_law law, word_span in, Narrow* out) {
  map_and_mend(
      in, out,
      [law](words word, const std::uint64_t* from) HWY_ATTR {
        auto x = try_ziggurat(word, from, exponential_ziggurat);
        const words high = geometric_high_bits(law.scale, x.value);
        return attempt{LowBits ? with_low_bits(high, law.low_bits, word) : high, x.done};
      },
      [law](std::uint64_t word)
          HWY_ATTR { return static_cast<Narrow>(geometric_value(law, word)); });
}

void geometric_values(const geometric_law& law, word_span in, integer_output output) {
  // Counts that need low bits fit no type of under 64 bits.
  if (law.low_bits != 0) {
    return geometric_counts<true>(law, in, static_cast<std::uint64_t*>(output.first));
  }
  output.visit([&](auto* out) HWY_ATTR { geometric_counts<false>(law, in, out); });
}
