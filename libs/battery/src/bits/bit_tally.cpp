// The false-alarm rate is shared equally among the tests, a test's share among its variants, and a
// variant's among three checks. Sequences are independent, so the number of p-values under any
// threshold is binomial: the checks are exact for any number of sequences, and Bonferroni's bound
// holds however the tests depend on each other.

#include <fmt/format.h>
#include <seedlot/battery/bit_tally.hpp>

#include <algorithm>
#include <cmath>

#include "bits/parameters.hpp"
#include "tails.hpp"

namespace seedlot::battery {
namespace {

constexpr double verdict_shares = bit_test_count + 2;
constexpr double checks_a_variant = 3;

/// The least likely of the counts below 0.1, 0.2, ..., 0.9, too high or too low.
double uniformity_bound(const p_value_summary& summary, double shift) {
  const std::uint64_t total = summary.applied;
  const std::size_t thresholds = summary.bins.size() - 1;
  double least = 1;
  std::uint64_t under = 0;
  for (std::size_t i = 0; i < thresholds; ++i) {
    under += summary.bins[i];
    const double share = static_cast<double>(i + 1) / 10;
    least = std::min(least, static_cast<double>(under) > share * static_cast<double>(total)
                                ? detail::binomial_tail(under, total, share + shift)
                                : detail::binomial_tail(total - under, total, 1 - share + shift));
  }
  return least * static_cast<double>(2 * thresholds);
}

finding judge_statistic(const statistic& which, const p_value_summary& summary, std::size_t bits) {
  finding found{std::string{name_of(which.test)}, which.variant};
  if (summary.applied == 0) {
    found.detail = bits < least_bits(which.test)
                       ? fmt::format("needs sequences of {} bits", least_bits(which.test))
                       : fmt::format("needs a sequence with {} cycles", detail::least_cycles);
    return found;
  }
  const allowance allowed = allowance_of(which.test, bits);
  const std::uint64_t failures = summary.applied - summary.passed;
  const double extreme = static_cast<double>(summary.applied) * allowed.tail(summary.smallest);
  const double proportion =
      detail::binomial_tail(failures, summary.applied, allowed.tail(significance_level));
  const double uniformity = uniformity_bound(summary, allowed.shift);
  const double least = std::min({extreme, proportion, uniformity});
  found.p_value = std::min(1.0, least * checks_a_variant);
  found.adjusted = std::min(
      1.0, *found.p_value * verdict_shares * static_cast<double>(variant_count(which.test)));
  if (!found.failed()) return found;
  if (least == extreme) {
    found.detail = fmt::format("a sequence has the p-value {:.2g}", summary.smallest);
  } else if (least == proportion) {
    found.detail = fmt::format("{} of {} sequences fail", failures, summary.applied);
  } else {
    found.detail = "the p-values are not uniform";
  }
  return found;
}

finding whole_input_finding(std::string variant, double p_value, std::string detail) {
  return {"whole-input", std::move(variant), p_value, std::min(1.0, p_value * verdict_shares),
          std::move(detail)};
}

}  // namespace

void p_value_summary::add(double p_value) {
  ++applied;
  passed += p_value >= significance_level ? 1 : 0;
  ++bins[std::min(static_cast<std::size_t>(p_value * 10), bins.size() - 1)];
  smallest = std::min(smallest, p_value);
}

void p_value_summary::merge(const p_value_summary& other) {
  applied += other.applied;
  passed += other.passed;
  for (std::size_t i = 0; i < bins.size(); ++i) bins[i] += other.bins[i];
  smallest = std::min(smallest, other.smallest);
}

std::optional<double> p_value_summary::uniformity() const {
  if (applied < bins.size()) return std::nullopt;
  std::array<double, 10> even{};
  even.fill(0.1);
  return detail::goodness_of_fit(bins, even);
}

void bit_tally::add(const sequence_result& result) {
  ++sequences_;
  ones_ += result.ones;
  const p_value_list& reported = result.reported();
  for (std::size_t i = 0; i < statistic_count; ++i) {
    if (result.p_values[i]) judged_[i].add(*result.p_values[i]);
    if (reported[i]) reported_[i].add(*reported[i]);
  }
}

void bit_tally::add_repeat(std::uint64_t position) {
  if (!repeat_) repeat_ = position;
}

std::vector<finding> bit_tally::judge() const {
  std::vector<finding> findings;
  findings.reserve(statistic_count + 2);
  for (std::size_t i = 0; i < statistic_count; ++i) {
    findings.push_back(judge_statistic(statistics()[i], judged_[i], sequence_bits_));
  }
  findings.push_back(judge_balance());
  findings.push_back(judge_repeat());
  return findings;
}

// A bias too slight to show in any one sequence adds up over all of them.
finding bit_tally::judge_balance() const {
  const auto bits = static_cast<double>(std::max<std::uint64_t>(1, sequences_ * sequence_bits_));
  const auto ones = static_cast<double>(ones_);
  const double imbalance = sequences_ == 0 ? 0 : std::max(0.0, std::abs(2 * ones - bits) - 1);
  return whole_input_finding("balance", detail::normal_tails(imbalance / std::sqrt(bits)),
                             fmt::format("{:.4f}% of the bits are ones", 100 * ones / bits));
}

// A cycle longer than a sequence is invisible within one.
finding bit_tally::judge_repeat() const {
  if (!repeat_) return whole_input_finding("repeat", 1, "the first 96 bits do not come again");
  return whole_input_finding("repeat", std::ldexp(static_cast<double>(*repeat_), -96),
                             fmt::format("the first 96 bits come again after {} bits", *repeat_));
}

}  // namespace seedlot::battery
