// The ordinary xoshiro stream, in order, on vectors. The output is cut into one run for each lane,
// and each lane starts a jump ahead of the one before. Stepping the lanes gives a square of words,
// one row for each step, whose transpose has a row for each run.

#if HWY_TARGET != HWY_SCALAR

using square = std::array<words, lane_count>;

SEEDLOT_LANE square transposed(square rows) {
#if HWY_TARGET == HWY_AVX2
  const auto even_01 = hn::InterleaveLower(word_tag, rows[0].v, rows[1].v);
  const auto odd_01 = hn::InterleaveUpper(word_tag, rows[0].v, rows[1].v);
  const auto even_23 = hn::InterleaveLower(word_tag, rows[2].v, rows[3].v);
  const auto odd_23 = hn::InterleaveUpper(word_tag, rows[2].v, rows[3].v);
  return {hn::ConcatLowerLower(word_tag, even_23, even_01),
          hn::ConcatLowerLower(word_tag, odd_23, odd_01),
          hn::ConcatUpperUpper(word_tag, even_23, even_01),
          hn::ConcatUpperUpper(word_tag, odd_23, odd_01)};
#else
  // Sorting all the words into even and odd places rotates the bits of their indices by one.
  SEEDLOT_UNROLL for (std::size_t pass = 1; pass < lane_count; pass *= 2) {
    const square before = rows;
    SEEDLOT_UNROLL for (std::size_t i = 0; i < lane_count / 2; ++i) {
      rows[i] = hn::ConcatEven(word_tag, before[2 * i + 1].v, before[2 * i].v);
      rows[i + lane_count / 2] = hn::ConcatOdd(word_tag, before[2 * i + 1].v, before[2 * i].v);
    }
  }
  return rows;
#endif
}

void jump_by_table(const jump_table& table, const xoshiro_state& from, xoshiro_state& to) {
  constexpr hn::CappedTag<std::uint64_t, 4> tag;
  for (std::size_t part = 0; part < 4; part += hn::MaxLanes(tag)) {
    std::array<hn::Vec<decltype(tag)>, 4> sums;
    SEEDLOT_UNROLL for (std::size_t word = 0; word < 4; ++word) {
      // Each byte of these is the offset of an entry, in units of 8 bytes.
      const std::uint64_t low = from[word] << 2 & 0x3c3c3c3c3c3c3c3c;
      const std::uint64_t high = from[word] >> 2 & 0x3c3c3c3c3c3c3c3c;
      const std::uint64_t* const entries = table.entries[16 * word][0].data() + part;
      sums[word] = hn::Zero(tag);
      SEEDLOT_UNROLL for (std::size_t byte = 0; byte < 8; ++byte) {
        sums[word] = sums[word] ^ hn::Load(tag, entries + 128 * byte + (low >> 8 * byte & 255)) ^
                     hn::Load(tag, entries + 128 * byte + 64 + (high >> 8 * byte & 255));
      }
    }
    hn::StoreU((sums[0] ^ sums[1]) ^ (sums[2] ^ sums[3]), tag, &to[part]);
  }
}

/// Gives the sink `Vectors * lane_count` runs of `run` words, numbered from `first`. If it doubts
/// them, returns false and leaves the state as it was.
template <scrambler Kind, std::size_t Vectors, class Sink>
HWY_NOINLINE bool put_runs(xoshiro_state& state, const jump_table& table, std::size_t run,
                           std::size_t first, const Sink& given) {
  Sink sink = given;
  std::array<xoshiro_state, Vectors * lane_count> starts;
  starts[0] = state;
  for (std::size_t k = 1; k < starts.size(); ++k) jump_by_table(table, starts[k - 1], starts[k]);

  std::array<std::array<words, 4>, Vectors> lanes;
  SEEDLOT_UNROLL for (std::size_t i = 0; i < 4 * Vectors; ++i) {
    lanes[i / 4][i % 4] =
        gather([&](std::size_t k) HWY_ATTR { return starts[i / 4 * lane_count + k][i % 4]; });
  }

  for (std::size_t i = first; i != first + run; i += lane_count) {
    SEEDLOT_UNROLL for (std::size_t v = 0; v < Vectors; ++v) {
      square rows;
      SEEDLOT_UNROLL for (words& row : rows) {
        row = xoshiro_output<Kind>(lanes[v]);
        xoshiro_step(lanes[v]);
      }
      rows = transposed(rows);
      SEEDLOT_UNROLL for (std::size_t k = 0; k < lane_count; ++k) {
        sink.put(rows[k], i + (v * lane_count + k) * run);
      }
    }
  }

  if (sink.doubtful()) return false;
  SEEDLOT_UNROLL for (std::size_t i = 0; i < 4; ++i) {
    state[i] = hn::ExtractLane(lanes.back()[i].v, lane_count - 1);
  }
  return true;
}

struct run_length {
  std::size_t words;
  const jump_table& (*table)();
};
template <std::size_t... Runs>
constexpr std::array<run_length, sizeof...(Runs)> run_lengths_of{{{Runs, jump_table_for<Runs>}...}};
/// Multiples of the widest vector, and none of 4 KiB, which would crowd one set of the cache.
constexpr auto run_lengths =
    run_lengths_of<2040, seedlot::detail::block_words / (2 * lane_count), 248, 56>;

#endif

/// Gives the sink as many of `count` words as whole sets of runs cover, and returns that number.
template <scrambler Kind, class Sink>
std::size_t put_xoshiro([[maybe_unused]] xoshiro_state& state, [[maybe_unused]] std::size_t count,
                        [[maybe_unused]] const Sink& sink) {
  std::size_t done = 0;
#if HWY_TARGET != HWY_SCALAR
  // Two vectors in flight hide the latency of a step, but AVX2 then has no register for doubts.
  constexpr bool in_pairs = HWY_TARGET != HWY_AVX2 || std::is_base_of_v<never_doubtful, Sink>;
  for (const run_length& run : run_lengths) {
    const std::size_t per_vector = run.words * lane_count;
    if constexpr (in_pairs) {
      for (; count - done >= 2 * per_vector; done += 2 * per_vector) {
        if (!put_runs<Kind, 2>(state, run.table(), run.words, done, sink)) return done;
      }
    }
    for (; count - done >= per_vector; done += per_vector) {
      if (!put_runs<Kind, 1>(state, run.table(), run.words, done, sink)) return done;
    }
  }
#endif
  return done;
}

template <scrambler Kind>
std::size_t fuse_xoshiro(xoshiro_state& state, const seedlot::detail::cheap_map& map,
                         std::size_t count, void* out) {
  return with_sink(
      map, out, [&](const auto& sink) HWY_ATTR { return put_xoshiro<Kind>(state, count, sink); });
}

struct word_sink : never_doubtful {
  HWY_INLINE void put(words word, std::size_t i) const { store(word, out + i); }
  std::uint64_t* out;
};

template <scrambler Kind>
void fill_xoshiro(xoshiro_state& state, std::span<std::uint64_t> out) {
  out = out.subspan(put_xoshiro<Kind>(state, out.size(), word_sink{{}, out.data()}));
  xoshiro_state copy = state;
  for (std::uint64_t& word : out) {
    word = xoshiro_output<Kind>(copy);
    xoshiro_step(copy);
  }
  state = copy;
}
