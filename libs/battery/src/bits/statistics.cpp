#include <fmt/format.h>
#include <seedlot/battery/statistics.hpp>

#include "bits/parameters.hpp"

namespace seedlot::battery {
namespace {

struct test_description {
  std::string_view name;
  std::size_t variants;
  std::size_t least_bits;
};

// The least lengths are those that SP 800-22 recommends or, where it asks for more than the
// approximation needs or is silent, those at which every class expects five blocks.
constexpr std::array<test_description, bit_test_count> descriptions{{
    {"frequency", 1, 100},
    {"block-frequency", 1, 128},
    {"cumulative-sums", 2, 100},
    {"runs", 1, 100},
    {"longest-run", 1, 128},
    {"rank", 1, 38'912},
    {"dft", 1, 1000},
    {"non-overlapping-template", 148, 20'544},
    {"overlapping-template", 1, 73'272},
    {"universal", 1, 387'840},
    {"approximate-entropy", 1, 256},
    {"random-excursions", 8, 100'000},
    {"random-excursions-variant", 18, 100'000},
    {"serial", 2, 100},
    {"linear-complexity", 1, 100'000},
}};

const test_description& description_of(bit_test test) {
  return descriptions.at(static_cast<std::size_t>(test));
}

std::string variant_name(bit_test test, std::size_t index) {
  const int half = static_cast<int>(variant_count(test) / 2);
  const int number = static_cast<int>(index);
  switch (test) {
    case bit_test::cumulative_sums:
      return index == 0 ? "forward" : "reverse";
    case bit_test::non_overlapping_template:
      return fmt::format("{:09b}", detail::aperiodic_templates.at(index));
    case bit_test::random_excursions:
    case bit_test::random_excursions_variant:
      return std::to_string(number < half ? number - half : number - half + 1);
    case bit_test::serial:
      return std::to_string(number + 1);
    default:
      return "";
  }
}

}  // namespace

const std::array<statistic, statistic_count>& statistics() {
  static const auto all = [] {
    std::array<statistic, statistic_count> list;
    std::size_t count = 0;
    for (std::size_t number = 0; number < bit_test_count; ++number) {
      const auto test = static_cast<bit_test>(number);
      for (std::size_t i = 0; i < variant_count(test); ++i) {
        list.at(count++) = {test, variant_name(test, i)};
      }
    }
    return list;
  }();
  return all;
}

std::string_view name_of(bit_test test) { return description_of(test).name; }
std::size_t variant_count(bit_test test) { return description_of(test).variants; }
std::size_t least_bits(bit_test test) { return description_of(test).least_bits; }

}  // namespace seedlot::battery
