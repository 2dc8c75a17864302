#include <seedlot/core/catalog.hpp>

#include <gmock/gmock.h>

#include <cfloat>
#include <cmath>
#include <cstring>
#include <random>

#include <seedlot/core.hpp>

namespace seedlot::catalog {
namespace {

using argument_list = std::vector<argument>;

void expect_refusal(const char* name, const argument_list& given, const char* cause) {
  EXPECT_THAT([&] { (void)find(name).make(given); },
              ::testing::ThrowsMessage<std::invalid_argument>(::testing::HasSubstr(cause)));
}

TEST(Catalog, FillsInDefaultsAndConvertsWholeNumbers) {
  std::mt19937 listed{1};
  std::mt19937 typed{1};
  double value = 0;
  std::get<0>(find("Normal").make(argument_list{std::int64_t{5}})).draw(listed, &value);
  EXPECT_EQ(value, normal_distribution{5.0}(typed));
}

TEST(Catalog, NamesWhatIsWrong) {
  expect_refusal("gauss", {}, "choose from int, uniform");
  expect_refusal("int", {1.0}, "HI is missing");
  expect_refusal("int", {1.0, 2.5}, "HI must be a whole number");
  expect_refusal("exponential", {1.0, 2.0}, "too many parameters");
}

double awkward_real(std::mt19937_64& source) {
  constexpr std::array edges{0.0, 5e-324, DBL_MIN, 1e-300, 1e-17,   0.5,         1 - 0x1p-53,
                             1.0, 2.0,    1e18,    1e300,  DBL_MAX, double{NAN}, double{INFINITY}};
  const double magnitude = below(source, 2) == 0 ? edges[below(source, edges.size())]
                                                 : std::pow(10, 12 * unit(source) - 6);
  return below(source, 6) == 0 ? -magnitude : magnitude;
}

/// The example, with each number kept or made awkward.
argument_list awkward_arguments(const entry& listed, std::mt19937_64& source) {
  argument_list given = listed.example;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (auto* const list = std::get_if<std::vector<double>>(&given[i])) {
      for (double& each : *list) each = below(source, 4) == 0 ? awkward_real(source) : each;
    } else if (below(source, 4) == 0) {
      continue;
    } else if (listed.parameters[i].type == kind::real) {
      given[i] = awkward_real(source);
    } else {
      given[i] = static_cast<std::int64_t>(source() >> below(source, 64));
    }
  }
  return given;
}

TEST(Catalog, AcceptedParametersGiveFiniteValuesThatAreTheSameInBulk) {
  std::mt19937_64 source{3};
  for (const entry& listed : entries()) {
    int accepted = 0;
    for (int trial = 0; trial < 400; ++trial) {
      const argument_list given = awkward_arguments(listed, source);
      std::optional<distribution> made;
      try {
        made = listed.make(given);
      } catch (const std::invalid_argument&) {
        continue;
      }
      ++accepted;
      const auto check = [&]<class Value>(const any_distribution<Value>& law) {
        const std::size_t width = law.values_per_draw();
        if (width > 10'000) return true;  // a sphere in so many dimensions only takes time
        std::vector<Value> bulk(40 * width);
        std::vector<Value> single = bulk;
        std::mt19937_64 twin = source;
        generate_random(bulk, source, law);
        for (std::size_t i = 0; i < single.size(); i += width) law.draw(twin, &single[i]);
        return std::memcmp(bulk.data(), single.data(), 8 * bulk.size()) == 0 &&
               std::all_of(bulk.begin(), bulk.end(), [](Value x) { return std::isfinite(x); });
      };
      ASSERT_TRUE(std::visit(check, *made)) << listed.name << ::testing::PrintToString(given);
    }
    EXPECT_GE(accepted, 10) << listed.name;
  }
}

}  // namespace
}  // namespace seedlot::catalog
