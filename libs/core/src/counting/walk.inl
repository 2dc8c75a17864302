// Inversion: the first count whose running sum of masses exceeds a word's target.

/// `Urn` says whether the walk has a room and a rest.
template <bool Urn>
struct walker {
  explicit walker(const count_walk& law) : walk(law), mass(law.first), sum(law.first) {}

  HWY_INLINE void step() {
    const double gain = walk.gain + walk.gain_slope * k;
    const double loss = walk.loss + walk.loss_slope * k;
    mass *= Urn ? gain * (walk.room - k) / (loss * (walk.rest + k)) : gain / loss;
    sum += mass;
    k += 1;
  }

  const count_walk& walk;
  double mass;
  double sum;
  double k = 0;
};

template <class Use>
SEEDLOT_LANE auto with_walker(const count_walk& walk, Use use) {
  return as_word(walk.rest) != 0 ? use(walker<true>{walk}) : use(walker<false>{walk});
}

/// More than the walk's steps if its sums fall short. A mispredicted branch costs as much as a
/// dozen steps, so the first comes only when most targets have been reached.
SEEDLOT_LANE std::uint64_t steps_to(const count_walk& walk, unsigned stride, double target) {
  return with_walker(walk, [&](auto at) HWY_ATTR {
    std::uint64_t steps = 0;
    const auto count_and_step = [&](int times) HWY_ATTR {
      SEEDLOT_UNROLL
      for (int i = 0; i < times; ++i) {
        steps += at.sum <= target ? 1 : 0;
        at.step();
      }
    };
    for (; stride != 0; --stride) count_and_step(4);
    for (count_and_step(3); at.sum <= target && steps <= walk.steps;) count_and_step(4);
    return steps;
  });
}

SEEDLOT_LANE std::uint64_t inverted_offset(const count_inversion& law, std::uint64_t word) {
  for (spare_words<std::uint64_t> spare{word};; word = spare.next()) {
    double target = to_real(word >> 11) * law.scale;
    std::uint64_t upward = 1;
    if (as_word(law.split) != 0) {
      upward = target >= law.split ? 1 : 0;
      target -= as_real(as_word(law.split) & (0 - upward));
    }
    const std::uint64_t steps = steps_to(law.sides[upward], law.stride, target);
    if (steps <= law.sides[upward].steps) [[likely]] {
      return steps ^ (upward - 1);
    }
  }
}

/// Calls `see(steps, sum)` for each running sum.
template <class See>
SEEDLOT_LANE void each_running_sum(const count_walk& walk, See see) {
  with_walker(walk, [&](auto at) HWY_ATTR {
    for (std::uint64_t steps = 0; steps <= walk.steps; ++steps, at.step()) see(steps, at.sum);
  });
}
