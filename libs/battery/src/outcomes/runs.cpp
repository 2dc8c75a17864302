#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "outcomes/checks.hpp"

namespace seedlot::battery::detail {
namespace {

constexpr std::size_t longest_counted_run = 12;
using run_law = std::array<double, longest_counted_run>;

/// Wald and Wolfowitz: the runs above and below the middle, given how many values are on each side.
check check_sides(const outcome_model& model) {
  std::uint64_t high_count = 0;
  std::uint64_t runs = 1;
  bool was_high = model.score(model.independent().front()) > 0;
  for (const std::uint32_t value : model.independent()) {
    const bool is_high = model.score(value) > 0;
    high_count += is_high ? 1 : 0;
    runs += is_high != was_high ? 1 : 0;
    was_high = is_high;
  }
  const auto n = static_cast<double>(model.independent().size());
  const auto high = static_cast<double>(high_count);
  const double changes = 2 * high * (n - high) / n;
  const double variance = changes * (changes - 1) / (n - 1);
  return normal_check("high and low",
                      (static_cast<double>(runs) - 1 - changes) / std::sqrt(variance),
                      variance / 4);
}

/// Entry r is the chance that a strictly rising, or falling, run has r + 1 values. The chance of
/// at least r is the r-th elementary symmetric polynomial of the outcomes' chances.
run_law run_length_law(const outcome_model& model) {
  std::array<double, longest_counted_run + 1> at_least{1};
  if (model.is_even()) {
    for (std::size_t r = 1; r < at_least.size(); ++r) {
      const double unused = 1 - static_cast<double>(r - 1) * model.chance(0);
      at_least[r] = at_least[r - 1] * std::max(0.0, unused) / static_cast<double>(r);
    }
  }
  for (const double chance : model.chances()) {
    for (std::size_t r = longest_counted_run; r >= 1; --r) at_least[r] += chance * at_least[r - 1];
  }
  run_law law{};
  for (std::size_t r = 1; r < longest_counted_run; ++r) law[r - 1] = at_least[r] - at_least[r + 1];
  law.back() = at_least.back();
  return law;
}

/// The value that ends a run is left out, which makes the runs independent (Knuth, 3.3.2).
check check_monotone(std::string variant, std::span<const std::uint32_t> values, const run_law& law,
                     auto continues) {
  std::array<std::uint64_t, longest_counted_run> counts{};
  std::size_t length = 0;
  std::uint32_t previous = 0;
  for (const std::uint32_t value : values) {
    const std::size_t ends = length != 0 && !continues(previous, value);
    counts[std::clamp<std::size_t>(length, 1, counts.size()) - 1] += ends;
    length = (length + 1) * (1 - ends);
    previous = value;
  }
  return pooled_check(std::move(variant), counts, law);
}

}  // namespace

std::vector<check> run_checks(const outcome_model& model) {
  if (model.is_sorted()) return {not_applicable("", needs_order)};
  const run_law law = run_length_law(model);
  return {check_sides(model), check_monotone("up", model.independent(), law, std::less{}),
          check_monotone("down", model.independent(), law, std::greater{})};
}

}  // namespace seedlot::battery::detail
