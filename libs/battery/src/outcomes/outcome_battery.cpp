// The false-alarm rate is shared equally among the seven tests, and a test's share among those of
// its variants that apply.

#include <fmt/format.h>
#include <seedlot/battery/outcome_battery.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "outcomes/checks.hpp"

namespace seedlot::battery {
namespace {

struct outcome_test {
  std::string_view name;
  std::vector<detail::check> (*run)(const detail::outcome_model&);
};

constexpr std::array<outcome_test, 7> outcome_tests{{
    {"chi-square", detail::chi_square_checks},
    {"overlaps", detail::overlap_checks},
    {"coupon-collector", detail::coupon_checks},
    {"runs", detail::run_checks},
    {"interplay-correlation", detail::interplay_checks},
    {"serial-correlation", detail::serial_checks},
    {"duplicates", detail::duplicate_checks},
}};

std::vector<outcome_frequency> frequencies_of(const detail::outcome_model& model,
                                              std::int64_t low) {
  const std::uint64_t width = (model.range + 99) / 100;
  std::vector<outcome_frequency> parts;
  for (std::uint64_t first = 0; first < model.range; first += width) {
    const std::uint64_t end = std::min(first + width, model.range);
    double chance = model.is_even() ? static_cast<double>(end - first) * model.chance(0) : 0;
    for (std::uint64_t value = first; !model.is_even() && value < end; ++value) {
      chance += model.chance(static_cast<std::uint32_t>(value));
    }
    parts.push_back({low + static_cast<std::int64_t>(first),
                     low + static_cast<std::int64_t>(end - 1), 0,
                     chance * static_cast<double>(model.values.size())});
  }
  for (const std::uint32_t value : model.values) ++parts[value / width].observed;
  return parts;
}

}  // namespace

outcome_report test_outcomes(const outcome_sample& sample) {
  if (sample.draws() < min_draws) {
    throw std::invalid_argument(
        fmt::format("{} draws are too few to test; give at least {}", sample.draws(), min_draws));
  }
  const detail::outcome_model model{sample};
  outcome_report report{{}, frequencies_of(model, sample.rules().low)};
  for (const std::uint32_t place : model.sorted_places()) {
    // The second of a run shows that the first was in it too.
    report.sorted_selections += place == 2 ? 2 : place > 2 ? 1 : 0;
  }
  for (const outcome_test& test : outcome_tests) {
    const std::vector<detail::check> checks = test.run(model);
    const auto applying = std::count_if(checks.begin(), checks.end(),
                                        [](const auto& one) { return one.p_value.has_value(); });
    const double shares = outcome_tests.size() * static_cast<double>(applying);
    for (const detail::check& one : checks) {
      finding found{std::string{test.name}, one.variant, std::nullopt, 1, one.detail};
      if (one.p_value) {
        found.p_value = std::min(1.0, *one.p_value * one.smallest_of);
        found.adjusted = std::min(1.0, one.allowed.tail(*one.p_value) * one.smallest_of * shares);
      }
      report.findings.push_back(std::move(found));
    }
  }
  return report;
}

}  // namespace seedlot::battery
