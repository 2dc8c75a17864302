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

std::size_t bounded_values(word_span in, std::uint64_t first, std::uint64_t count,
                           integer_output output) {
  if (count == 0) {
    map_each(in, static_cast<std::uint64_t*>(output.first),
             [first](auto word) HWY_ATTR { return word + first; });
    return in.size();
  }
  return output.visit([&](auto* out) HWY_ATTR {
    using sink = bounded_sink<std::remove_pointer_t<decltype(out)>>;
    const bool on_vectors = lane_count > 1 && count >> 32 == 0;
    const std::size_t done = on_vectors ? put_vectors(in, sink{out, first, count}) : 0;
    return done == in.size() ? done
                             : done + keep_bounded(in.subspan(done), first, count, out + done);
  });
}

void coin_flips(word_span in, std::uint64_t true_units, bool* out) {
  for (std::size_t i = put_vectors(in, coin_sink{{}, out, true_units}); i < in.size(); ++i) {
    out[i] = coin_flip(in[i], true_units);
  }
}
