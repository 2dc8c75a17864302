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

/// Stores the attempts of `quick` on up to 64 vectors. Returns for each lane a bit per vector, the
/// last one lowest, that is set where the attempt is not done.
template <class Value, class Quick>
SEEDLOT_LANE words attempt_each(const std::uint64_t* in, std::size_t count, Value* out,
                                Quick quick) {
  words missed{};
#pragma GCC unroll 2
  for (std::size_t i = 0; i < count; i += lane_count) {
    auto tried = quick(load(in + i), in + i);
    store(tried.value, out + i);
    missed = missed + missed + select(tried.done, words(0), words(1));
  }
  return missed;
}

/// Stores the attempts of `quick(words, their address)` on whole vectors, and `whole(word)` where
/// one is not done and for the last few words.
template <class Value, class Quick, class Whole>
SEEDLOT_LANE void map_and_mend(std::span<const std::uint64_t> in, Value* out, Quick quick,
                               Whole whole) {
  std::size_t i = 0;
  while (i + lane_count <= in.size()) {
    const std::size_t count = std::min<std::size_t>(64, (in.size() - i) / lane_count) * lane_count;
    std::array<std::uint64_t, lane_count> missed;
    store(attempt_each(&in[i], count, out + i, quick), missed.data());
    i += count;
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      for (std::uint64_t bits = missed[lane]; bits != 0; bits &= bits - 1) {
        const std::size_t at = i - (std::countr_zero(bits) + 1) * lane_count + lane;
        out[at] = whole(in[at]);
      }
    }
  }
  for (; i < in.size(); ++i) out[i] = whole(in[i]);
}
