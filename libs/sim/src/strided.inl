// Engines that can step by any distance at no cost: lane k starts k words on, and all lanes stride.
// Each function fills a whole number of vectors and returns how many words that is.

std::size_t fill_splitmix(std::uint64_t counter, std::span<std::uint64_t> out) {
  constexpr std::uint64_t increment = splitmix64::increment;
  words counters = gather([&](std::size_t k) HWY_ATTR { return counter + (k + 1) * increment; });
  const std::size_t count = out.size() / lane_count * lane_count;
  for (std::size_t i = 0; i < count; i += lane_count) {
    store(stafford_mix(counters), &out[i]);
    counters = counters + lane_count * increment;
  }
  return count;
}

std::size_t fill_pcg32(std::uint64_t state, affine<std::uint64_t> step,
                       std::span<std::uint64_t> out) {
  // Two vectors of words, so four of states, hide the latency of the multiplication.
  constexpr std::size_t width = 2 * lane_count;
  std::array<std::uint64_t, 2 * width> starts;
  for (std::size_t i = 0; i < starts.size(); ++i, state = step(state)) {
    starts[i % 2 * width + i / 2] = state;
  }
  for (std::size_t stride = 1; stride < starts.size(); stride *= 2) step = step.twice();
  std::array<words, 4> states;
  SEEDLOT_UNROLL for (std::size_t i = 0; i < 4; ++i) states[i] = load(&starts[i * lane_count]);

  const std::size_t count = out.size() / width * width;
  for (std::size_t i = 0; i < count; i += width) {
    SEEDLOT_UNROLL for (std::size_t v = 0; v < 2; ++v) {
      store(shift_left<32>(pcg32_output(states[v])) | (pcg32_output(states[v + 2]) & 0xffffffff),
            &out[i + v * lane_count]);
    }
    SEEDLOT_UNROLL for (words& each : states) each = each * step.multiplier + step.increment;
  }
  return count;
}

#if HWY_TARGET == HWY_SCALAR

std::size_t fill_mulberry(std::uint32_t /*counter*/, std::span<std::uint64_t> /*out*/) { return 0; }

#else

std::size_t fill_mulberry(std::uint32_t counter, std::span<std::uint64_t> out) {
  constexpr std::uint32_t increment = mulberry32::increment;
  const words first = gather([&](std::size_t k) HWY_ATTR {
    const auto high = static_cast<std::uint32_t>(counter + (2 * k + 1) * increment);
    return std::uint64_t{high} << 32 | static_cast<std::uint32_t>(high + increment);
  });
  halves counters = hn::BitCast(half_tag, first.v);
  const std::size_t count = out.size() / lane_count * lane_count;
  for (std::size_t i = 0; i < count; i += lane_count) {
    store(hn::BitCast(word_tag, mulberry_mix(counters).v), &out[i]);
    counters = counters + static_cast<std::uint32_t>(2 * lane_count * increment);
  }
  return count;
}

#endif
