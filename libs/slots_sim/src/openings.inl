#define SEEDLOT_STEP SEEDLOT_LANE
#include <seedlot/sim/detail/steps.inl>
#undef SEEDLOT_STEP

// A mix is one long chain of dependent steps, so each pass works on four vectors at once.
void draw_openings(const runner::plan& plan, std::uint64_t first, std::size_t depth,
                   std::uint64_t* out) {
  constexpr std::size_t rounds = detail::openings::rounds;
  using row = std::array<std::uint64_t, rounds>;
  alignas(64) row seeds;
  const words lanes = gather([](std::size_t lane) { return std::uint64_t{lane}; });
  const auto each_vector = [](row& to, auto value_at) HWY_ATTR {
    for (std::size_t i = 0; i < rounds; i += 4 * lane_count) {
      const std::array<words, 4> values{value_at(i), value_at(i + lane_count),
                                        value_at(i + 2 * lane_count), value_at(i + 3 * lane_count)};
      for (std::size_t k = 0; k < values.size(); ++k) store(values[k], &to[i + k * lane_count]);
    }
  };
  if (plan.seeding == runner::seeding::direct) {
    each_vector(seeds, [&](std::size_t i) HWY_ATTR { return lanes + (first + i); });
  } else {
    // As `rng::child_seed_of`.
    const words parent = plan.seed;
    each_vector(seeds, [&](std::size_t i) HWY_ATTR {
      return stafford_mix((lanes + (first + i)) ^ 0x6a09e667f3bcc909) ^ parent;
    });
    each_vector(seeds, [&](std::size_t i) HWY_ATTR { return stafford_mix(load(&seeds[i])); });
  }

  alignas(64) std::array<row, 4> states;
  for (std::size_t part = 0; part < states.size(); ++part) {
    const words offset = (part + 1) * sim::splitmix64::increment;
    each_vector(states[part],
                [&](std::size_t i) HWY_ATTR { return stafford_mix(load(&seeds[i]) + offset); });
  }
  for (std::size_t i = 0; i < rounds; i += lane_count) {
    std::array<words, 4> state{load(&states[0][i]), load(&states[1][i]), load(&states[2][i]),
                               load(&states[3][i])};
    for (std::size_t word = 0; word < depth; ++word) {
      store(xoshiro_output<scrambler::star_star>(state), out + word * rounds + i);
      xoshiro_step(state);
    }
  }
}
