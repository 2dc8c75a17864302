// The loops that apply a kernel to an array of words.

/// Stores `kernel(word)` for each word. The kernel is generic over one word and a vector of them.
template <class Value, class Kernel>
SEEDLOT_LANE void map_each(std::span<const std::uint64_t> in, Value* out, const Kernel kernel) {
  std::size_t i = 0;
  const std::size_t whole = in.size() / lane_count * lane_count;
#pragma GCC unroll 2
  for (; i < whole; i += lane_count) store(kernel(load(&in[i])), out + i);
  for (; i < in.size(); ++i) out[i] = kernel(in[i]);
}

/// What a quick kernel makes of a word or a vector of them, and where that is the final value.
template <class Lanes, class Flags>
struct attempt {
  Lanes value;
  Flags done;
};
template <class Lanes, class Flags>
attempt(Lanes, Flags) -> attempt<Lanes, Flags>;

/// Stores the attempts of `quick` on whole vectors, and `whole(word)` where one is not done and for
/// the last few words. The misses are listed without a branch and mended afterwards.
template <class Value, class Quick, class Whole>
SEEDLOT_LANE void map_and_mend(std::span<const std::uint64_t> in, Value* out, const Quick quick,
                               const Whole whole) {
  constexpr std::size_t group = 64;
  std::size_t i = 0;
  while (i + lane_count <= in.size()) {
    const std::size_t count = std::min(group, (in.size() - i) / lane_count * lane_count);
    std::uint64_t missed = 0;
#pragma GCC unroll 2
    for (std::size_t k = 0; k < count; k += lane_count) {
      const auto tried = quick(load(&in[i + k]), &in[i + k]);
      store(tried.value, out + i + k);
      missed |= std::uint64_t{lane_bits(negate(tried.done))} << k;
    }
    for (; missed != 0; missed &= missed - 1) {
      const std::size_t at = i + std::countr_zero(missed);
      out[at] = whole(in[at]);
    }
    i += count;
  }
  for (; i < in.size(); ++i) out[i] = whole(in[i]);
}
