// Bounded integers and coin flips.

/// Lemire's method on any count. Each value is written, and kept by moving on past it.
template <class Narrow>
std::size_t keep_bounded(word_span in, std::uint64_t first, std::uint64_t count, Narrow* out) {
  const std::uint64_t surplus = (0 - count) % count;
  std::size_t made = 0;
  for (const std::uint64_t word : in) {
    const wide product = multiply(word, count);
    out[made] = static_cast<Narrow>(first + product.high);
    made += product.low >= surplus ? 1 : 0;
  }
  return made;
}

/// Lemire's method on whole vectors, for a count below 2^32. False if a word may have to be
/// rejected: that needs bits 32 to 63 of its product to be zero.
template <class Narrow>
bool try_bounded(word_span in, words first, words count, Narrow* out) {
  flags doubtful{};
#pragma GCC unroll 4
  for (std::size_t i = 0, end = in.size(); i < end; i += lane_count) {
    const words word = load(&in[i]);
    const words upper = multiply_halves(shift_right<32>(word), count) +
                        shift_right<32>(multiply_halves(word, count));
    doubtful = either(doubtful, (upper & 0xffffffff) == 0);
    store_narrow(first + shift_right<32>(upper), out + i);
  }
  return !any(doubtful);
}

std::size_t bounded_values(word_span in, std::uint64_t first, std::uint64_t count,
                           integer_output output) {
  if (count == 0) {
    map_each(in, static_cast<std::uint64_t*>(output.first),
             [first](auto word) HWY_ATTR { return word + first; });
    return in.size();
  }
  return output.visit([&](auto* out) HWY_ATTR {
    std::size_t done = lane_count > 1 && count >> 32 == 0 ? in.size() / lane_count * lane_count : 0;
    if (!try_bounded(in.first(done), first, count, out)) done = 0;
    return done == in.size() ? done
                             : done + keep_bounded(in.subspan(done), first, count, out + done);
  });
}

void coin_flips(word_span in, std::uint64_t true_units, bool* out) {
  static_assert(sizeof(bool) == 1);
  auto* const bytes = reinterpret_cast<std::uint8_t*>(out);
  const auto flip = [true_units](auto word)
                        HWY_ATTR { return shift_right<63>(shift_right<11>(word) - true_units); };
  std::size_t i = 0;
  for (; i + lane_count <= in.size(); i += lane_count) store_narrow(flip(load(&in[i])), bytes + i);
  for (; i < in.size(); ++i) out[i] = flip(in[i]) != 0;
}
