#include <fmt/format.h>
#include <seedlot/battery/sequence_tester.hpp>

#include <stdexcept>

#include "bits/counts.hpp"
#include "bits/p_values.hpp"
#include "bits/spectrum.hpp"
#include "kernels/kernels.hpp"

namespace seedlot::battery {

struct sequence_tester::state {
  std::size_t bits;
  bool nist_reference;
  std::shared_ptr<const detail::spectrum> spectrum;
  detail::fourier_memory memory{};
  detail::sequence_counts counts{};

  [[nodiscard]] bool needs(bit_test test) const {
    return detail::applies(test, bits, nist_reference);
  }

  void count(const bit_sequence& sequence) {
    using namespace detail;
    counts.size = bits;
    // The serial test's patterns are the longest that any test that applies needs.
    counts.patterns.count(sequence, nist_reference ? nist_serial_bits : serial_bits(bits));
    const auto pairs = counts.patterns.of_width(2);
    const bool ends_differ = (sequence.window(0) ^ sequence.window(bits - 1)) >> 63 != 0;
    counts.runs = pairs[0b01] + pairs[0b10] + (ends_differ ? 0 : 1);
    counts.walk = count_walk(sequence);
    counts.block_imbalance = count_block_imbalance(sequence);
    counts.longest_runs = count_longest_runs(sequence);
    if (needs(bit_test::overlapping_template)) counts.overlaps = count_overlaps(sequence);
    if (needs(bit_test::universal)) counts.mean_log_distance = mean_log_distance(sequence);
    if (needs(bit_test::rank)) counts.ranks = count_ranks(sequence);
    if (needs(bit_test::linear_complexity)) counts.complexities = count_complexities(sequence);
    if (needs(bit_test::dft)) counts.quiet_bins = spectrum->count_quiet_bins(sequence, memory);
  }
};

sequence_tester::sequence_tester(std::size_t sequence_bits, bool nist_reference) {
  check_sequence_bits(sequence_bits);
  state_ = std::make_unique<state>(
      state{sequence_bits, nist_reference, std::make_shared<detail::spectrum>(sequence_bits)});
}

sequence_tester::sequence_tester(const sequence_tester& other)
    : state_{std::make_unique<state>(
          state{other.state_->bits, other.state_->nist_reference, other.state_->spectrum})} {}

sequence_tester::~sequence_tester() = default;

sequence_result sequence_tester::test(const bit_sequence& sequence) {
  if (sequence.size() != state_->bits) {
    throw std::invalid_argument(fmt::format("this tester takes sequences of {} bits, not {}",
                                            state_->bits, sequence.size()));
  }
  state_->count(sequence);
  sequence_result result{.p_values = detail::p_values_of(state_->counts, false),
                         .ones = state_->counts.patterns.of_width(1)[1]};
  if (state_->nist_reference) result.nist_p_values = detail::p_values_of(state_->counts, true);
  return result;
}

std::size_t sequence_tester::working_bytes() const {
  return state_->spectrum->working_bytes() + (std::size_t{2} << 20);
}

}  // namespace seedlot::battery
