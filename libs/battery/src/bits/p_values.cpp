#include "bits/p_values.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>

#include "bits/class_laws.hpp"
#include "tails.hpp"

namespace seedlot::battery::detail {
namespace {

/// The formulas of SP 800-22 section 2, over one sequence's counts.
class formulas {
 public:
  formulas(const sequence_counts& counts, bool as_nist)
      : counts_{counts},
        walk_{counts.walk},
        n_{static_cast<double>(counts.size)},
        as_nist_{as_nist} {}

  [[nodiscard]] std::optional<double> p_value(bit_test test, std::size_t variant) const {
    switch (test) {
      case bit_test::frequency:
        return normal_tails(static_cast<double>(walk_.end) / std::sqrt(n_));
      case bit_test::block_frequency:
        return chi_square_tail(static_cast<double>(counts_.block_imbalance) / frequency_block_bits,
                               std::floor(n_ / frequency_block_bits));
      case bit_test::cumulative_sums:
        return cumulative_sums(variant == 0 ? 0 : walk_.end);
      case bit_test::runs:
        return runs();
      case bit_test::longest_run: {
        const int classes = longest_run_setting_for(counts_.size).classes;
        return goodness_of_fit(std::span{counts_.longest_runs}.first(classes),
                               longest_run_law(classes, as_nist_));
      }
      case bit_test::rank:
        return goodness_of_fit(counts_.ranks, rank_law());
      case bit_test::dft:
        return normal_tails((static_cast<double>(counts_.quiet_bins) - 0.95 * n_ / 2) /
                            std::sqrt(n_ * 0.95 * 0.05 / (as_nist_ ? 4 : 3.8)));
      case bit_test::non_overlapping_template:
        return template_matches(aperiodic_templates[variant]);
      case bit_test::overlapping_template:
        return goodness_of_fit(counts_.overlaps, overlap_law(as_nist_));
      case bit_test::universal:
        return universal();
      case bit_test::approximate_entropy:
        return approximate_entropy(as_nist_ ? nist_entropy_bits : entropy_bits(counts_.size));
      case bit_test::random_excursions:
        return excursions(state_of(variant, excursion_reach));
      case bit_test::random_excursions_variant:
        return excursion_visits(state_of(variant, variant_reach));
      case bit_test::serial:
        return serial(as_nist_ ? nist_serial_bits : serial_bits(counts_.size), variant == 1);
      case bit_test::linear_complexity:
        return goodness_of_fit(counts_.complexities, complexity_law(as_nist_));
    }
    return std::nullopt;
  }

 private:
  /// The states from -reach to reach, without 0.
  static int state_of(std::size_t variant, int reach) {
    const int state = static_cast<int>(variant) - reach;
    return state < 0 ? state : state + 1;
  }

  [[nodiscard]] double cumulative_sums(std::int64_t origin) const {
    const std::int64_t z = std::max(walk_.highest - origin, origin - walk_.lowest);
    const double unit = static_cast<double>(z) / std::sqrt(2 * n_);
    const auto beyond = [unit](std::int64_t multiple) {
      return std::erfc(static_cast<double>(multiple) * unit);
    };
    // The standard's two sums, folded about 0 so that a small p-value keeps its digits. They end
    // where its limits do, and sooner once the terms vanish.
    const std::int64_t ratio = static_cast<std::int64_t>(counts_.size) / z;
    const std::int64_t last = (ratio - 1) / 4;
    double sum = 0;
    for (std::int64_t k = 0; k <= last; ++k) {
      const double term = 2 * beyond(4 * k + 1) - (k < last ? 2 : 1) * beyond(4 * k + 3);
      if (term == 0) break;
      sum += term;
    }
    return std::clamp(sum, 0.0, 1.0);
  }

  [[nodiscard]] double runs() const {
    const double ones = (n_ + static_cast<double>(walk_.end)) / 2 / n_;
    if (std::abs(ones - 0.5) > 2 / std::sqrt(n_)) return 0;
    const double change = 2 * ones * (1 - ones);
    return normal_tails((static_cast<double>(counts_.runs) - n_ * change) /
                        (change * std::sqrt(n_)));
  }

  [[nodiscard]] double template_matches(unsigned word) const {
    constexpr double chance = 1.0 / (1 << template_bits);
    const double block_bits = std::floor(n_ / template_blocks);
    const double mean = (block_bits - template_bits + 1) * chance;
    const double variance = block_bits * chance * (1 - (2 * template_bits - 1) * chance);
    double squares = 0;
    for (std::size_t block = 0; block < template_blocks; ++block) {
      const double gap = counts_.patterns.in_block(block, word) - mean;
      squares += gap * gap;
    }
    return chi_square_tail(squares / variance, template_blocks);
  }

  [[nodiscard]] double universal() const {
    const universal_setting setting = universal_setting_for(counts_.size);
    const double width = setting.block_bits;
    const double blocks =
        std::floor(n_ / width) - static_cast<double>(universal_warm_up(setting.block_bits));
    const double factor = 0.7 - 0.8 / width + (4 + 32 / width) * std::pow(blocks, -3 / width) / 15;
    return normal_tails((counts_.mean_log_distance - setting.mean) /
                        (factor * std::sqrt(setting.variance / blocks)));
  }

  [[nodiscard]] double approximate_entropy(int width) const {
    const auto shorter = counts_.patterns.of_width(width);
    const auto longer = counts_.patterns.of_width(width + 1);
    double sum = 0;
    for (std::size_t word = 0; word < longer.size(); ++word) {
      const double count = longer[word];
      if (count > 0) sum += count * std::log(2 * count / shorter[word / 2]);
    }
    return chi_square_tail(2 * sum, std::exp2(width));
  }

  [[nodiscard]] std::optional<double> excursions(int state) const {
    if (walk_.cycles < least_cycles) return std::nullopt;
    return goodness_of_fit(walk_.cycles_by_visits[state + excursion_reach],
                           excursion_law(std::abs(state)));
  }

  [[nodiscard]] std::optional<double> excursion_visits(int state) const {
    if (walk_.cycles < least_cycles) return std::nullopt;
    const auto cycles = static_cast<double>(walk_.cycles);
    return normal_tails((static_cast<double>(walk_.visits[state + variant_reach]) - cycles) /
                        std::sqrt(cycles * (4 * std::abs(state) - 2)));
  }

  /// The standard's psi squared, plus n, which its differences cancel.
  [[nodiscard]] double psi_squared(int width) const {
    std::uint64_t squares = 0;
    for (const std::uint64_t count : counts_.patterns.of_width(width)) squares += count * count;
    return static_cast<double>(squares) * std::exp2(width) / n_;
  }

  [[nodiscard]] double serial(int width, bool second) const {
    const double whole = psi_squared(width);
    const double shorter = psi_squared(width - 1);
    if (!second) return chi_square_tail(whole - shorter, std::exp2(width - 1));
    return chi_square_tail(whole - 2 * shorter + psi_squared(width - 2), std::exp2(width - 2));
  }

  const sequence_counts& counts_;
  const walk_counts& walk_;
  double n_;
  bool as_nist_;
};

}  // namespace

bool applies(bit_test test, std::size_t n, bool as_nist) {
  if (!as_nist) return n >= least_bits(test);
  switch (test) {
    case bit_test::rank:
      return n >= matrix_bits;
    case bit_test::overlapping_template:
      return n >= overlapping_block_bits;
    case bit_test::linear_complexity:
      return n >= complexity_block_bits;
    case bit_test::block_frequency:
    case bit_test::longest_run:
    case bit_test::universal:
      return n >= least_bits(test);
    default:
      return true;
  }
}

p_value_list p_values_of(const sequence_counts& counts, bool as_nist) {
  const formulas formula{counts, as_nist};
  p_value_list p_values{};
  std::size_t first = 0;
  for (std::size_t number = 0; number < bit_test_count; ++number) {
    const auto test = static_cast<bit_test>(number);
    const std::size_t variants = variant_count(test);
    if (applies(test, counts.size, as_nist)) {
      for (std::size_t i = 0; i < variants; ++i) p_values[first + i] = formula.p_value(test, i);
    }
    first += variants;
  }
  return p_values;
}

}  // namespace seedlot::battery::detail
