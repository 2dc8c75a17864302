// The p-values of SP 800-22 come from limiting laws applied to whole-number counts, so they are not
// quite uniform, and enough sequences of a perfect generator would show it. Each allowance has the
// form that theory gives, with a constant above what bench/battery/false_alarms.cpp measures.

#include <seedlot/battery/statistics.hpp>

#include <cmath>

#include "bits/parameters.hpp"

namespace seedlot::battery {
namespace {

/// For a chi-square over a few classes, of which the rarest expects `count` blocks.
allowance for_classes(double count) { return {.count = count, .shift = 0.002 + 0.45 / count}; }

/// For a normal statistic that moves in steps of `step` standard deviations.
allowance for_steps(double step, double count) { return {.count = count, .shift = 0.85 * step}; }

}  // namespace

allowance allowance_of(bit_test test, std::size_t sequence_bits) {
  using namespace detail;
  const auto n = static_cast<double>(sequence_bits);
  const double root = std::sqrt(n);
  const auto blocks_of = [n](std::size_t bits) { return n / static_cast<double>(bits); };
  switch (test) {
    case bit_test::frequency:
      return for_steps(1.5 / root, n / 8);
    case bit_test::cumulative_sums:
      return for_steps(2 / root, n / 8);
    case bit_test::block_frequency:
      return {.count = n / 8, .shift = 0.003 + 15 / n};
    case bit_test::runs: {
      allowance steps = for_steps(1.5 / root, n / 8);
      steps.zero = 1e-4;  // the frequency prerequisite, which is four standard deviations
      return steps;
    }
    case bit_test::longest_run: {
      const longest_run_setting setting = longest_run_setting_for(sequence_bits);
      return for_classes(blocks_of(setting.block_bits) * (setting.classes == 4 ? 0.1875 : 0.068));
    }
    case bit_test::rank:
      return for_classes(blocks_of(matrix_bits) * 0.1336 / 2);
    case bit_test::dft:
      return {.count = n / 42, .excess = 0.02, .shift = 0.004 + 5 / root};
    case bit_test::non_overlapping_template: {
      const double count = blocks_of(template_blocks << template_bits);
      return {.count = count, .shift = 0.002 + 0.2 / count};
    }
    case bit_test::overlapping_template:
      return for_classes(blocks_of(overlapping_block_bits) * 0.0704);
    case bit_test::universal:
      // The standard's variance is a fitted curve, up to a tenth too small (Coron and Naccache).
      return {.count = 1000, .excess = 0.12, .shift = 0.03};
    case bit_test::approximate_entropy: {
      // The likelihood ratio exceeds its chi-square by cells^2 / (8 n), on average.
      const double cells = std::exp2(entropy_bits(sequence_bits) + 1);
      const double bias = cells * std::sqrt(cells) / (8 * n);
      return {.count = root, .excess = bias, .shift = 0.002 + 0.6 * bias + 6 / n};
    }
    case bit_test::random_excursions:
    case bit_test::random_excursions_variant:
      // A short sequence has 500 cycles only if they are unusually short ones.
      return {.count = 5, .shift = 0.015 + 4000 / n};
    case bit_test::serial:
      return {.count = root, .shift = 0.002 + 1 / root};
    case bit_test::linear_complexity:
      return for_classes(blocks_of(complexity_block_bits) / 96 * 2);
  }
  return {};
}

}  // namespace seedlot::battery
