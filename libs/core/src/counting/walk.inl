// Inversion: the first count whose running sum of masses exceeds a word's target.

/// `Urn` says whether the walk has a room and a rest.
template <bool Urn>
struct walker {
  explicit walker(const count_walk& law) : walk(law), mass(law.first), sum(law.first) {}

  [[nodiscard]] HWY_INLINE double ratio(double at) const {
    const double gain = walk.gain + walk.gain_slope * at;
    const double loss = walk.loss + walk.loss_slope * at;
    return Urn ? gain * (walk.room - at) / (loss * (walk.rest + at)) : gain / loss;
  }

  /// Takes up to four steps, calling `see(sum)` before each. The ratios come first, in a loop that
  /// compilers turn into vector divisions.
  template <int Steps, class See>
  HWY_INLINE void advance(See see) {
    std::array<double, 4> ratios{0, 1, 2, 3};
#pragma GCC unroll 1
    for (double& each : ratios) each = ratio(k + each);
    SEEDLOT_UNROLL
    for (std::size_t i = 0; i < Steps; ++i) {
      see(sum);
      mass *= ratios[i];
      sum += mass;
    }
    k += Steps;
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
    const auto count = [&](double sum) { steps += sum <= target ? 1 : 0; };
    for (; stride != 0; --stride) at.template advance<4>(count);
    at.template advance<3>(count);
    while (at.sum <= target && steps <= walk.steps) at.template advance<4>(count);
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
    for (std::uint64_t steps = 0; steps <= walk.steps;) {
      at.template advance<4>([&](double sum) HWY_ATTR {
        if (steps <= walk.steps) see(steps++, sum);
      });
    }
  });
}
