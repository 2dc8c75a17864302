// Calls that are easy to write: each gives the right values or is refused.

#include <gmock/gmock.h>

#include <random>
#include <vector>

#include <seedlot/sim.hpp>
#include <seedlot/testing/shell.hpp>

namespace seedlot {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

void expect_refusal(const char* message, auto call) {
  sim::rng source{1};
  EXPECT_THAT([&] { (void)call(source); },
              ThrowsMessage<std::invalid_argument>(HasSubstr(message)));
  EXPECT_EQ(source, sim::rng{1});
}

template <class Element>
void expect_too_narrow(const auto& distribution) {
  for (const std::size_t size : {1, 1000}) {
    std::vector<Element> out(size);
    expect_refusal("cannot hold",
                   [&](auto& source) { generate_random(out, source, distribution); });
    expect_refusal("cannot hold",
                   [&](auto& source) { sim::generate_random_parallel(out, source, distribution); });
  }
}

template <class Element>
void expect_single_draws(auto distribution) {
  sim::rng single{1};
  std::vector<Element> expected(1000);
  std::vector<Element> filled(1000);
  auto twin = distribution;
  for (auto&& each : expected) each = static_cast<Element>(twin(single));
  sim::rng bulk{1};
  generate_random(filled, bulk, distribution);
  EXPECT_EQ(filled, expected);
  EXPECT_EQ(bulk, single);
}

TEST(Fill, RefusesElementsThatCannotHoldEveryInteger) {
  expect_too_narrow<std::uint8_t>(poisson_distribution{300});
  expect_too_narrow<std::uint8_t>(uniform_int_distribution{0, 256});
  expect_too_narrow<std::int8_t>(uniform_int_distribution{-129, 0});
  expect_too_narrow<std::uint64_t>(uniform_int_distribution{-1, 1});
  expect_too_narrow<float>(uniform_int_distribution{0, 1 << 25});
}

TEST(Fill, TakesElementsThatHoldEveryValue) {
  expect_single_draws<std::int64_t>(poisson_distribution{300});
  expect_single_draws<std::size_t>(poisson_distribution{300});
  expect_single_draws<double>(poisson_distribution{300});
  expect_single_draws<double>(normal_distribution<float>{});
  expect_single_draws<int>(bernoulli_distribution{});
  expect_single_draws<std::uint8_t>(uniform_int_distribution{0, 255});
  expect_single_draws<std::int8_t>(uniform_int_distribution{-128, 127});
}

TEST(Fill, TakesAStandardDistribution) {
  expect_single_draws<double>(std::normal_distribution<double>{});
  expect_single_draws<std::uint8_t>(std::uniform_int_distribution{1, 6});
  std::vector<std::uint8_t> out(4);
  expect_refusal("cannot hold", [&](auto& source) {
    generate_random(out, source, std::poisson_distribution{300.0});
  });
}

TEST(Count, IsRefusedIfNegative) {
  const char* const message = "must not be negative";
  const std::vector<int> items{1, 2, 3};
  expect_refusal(message, [](auto& source) { return below(source, -5); });
  expect_refusal(message, [](auto& source) { return sample_indices(-5, 2, source); });
  expect_refusal(message, [&](auto& source) { return sample(items, -1, source); });
  expect_refusal(message, [&](auto& source) { return sample_weighted(items, -1, source); });
  expect_refusal(message, [](auto& /*source*/) { return reservoir<int>{-1}; });
}

TEST(TemporaryEngine, DrawsAsANamedOne) {
  const sim::rng world{42};
  const auto expect_same = [&](auto draw) {
    sim::rng named = world.split(3).split(4);
    EXPECT_EQ(draw(world.split(3).split(4)), draw(named));
  };
  const std::vector<int> items{1, 2, 3, 4, 5};
  expect_same([]<class E>(E&& source) { return normal_distribution{}(std::forward<E>(source)); });
  expect_same([]<class E>(E&& source) { return below(std::forward<E>(source), 1000); });
  expect_same([]<class E>(E&& source) { return unit(std::forward<E>(source)); });
  expect_same([&]<class E>(E&& source) { return pick(items, std::forward<E>(source)); });
  expect_same([&]<class E>(E&& source) { return sample(items, 3, std::forward<E>(source)); });
  expect_same([&]<class E>(E&& source) {
    std::vector<int> deck = items;
    shuffle(deck, std::forward<E>(source));
    return deck;
  });
  expect_same([]<class E>(E&& source) {
    std::vector<double> out(100);
    generate_random(out, std::forward<E>(source), normal_distribution{});
    return out;
  });
}

TEST(PcgStreams, AreRelatedAsTheManualWarnsAndChildrenAreNot) {
  const auto shared_outputs = [](sim::pcg32 one, sim::pcg32 other) {
    int shared = 0;
    for (int i = 0; i < 1000; ++i) shared += one() == other() ? 1 : 0;
    return shared;
  };
  const sim::rng world{42};
  EXPECT_EQ(shared_outputs({42, 0}, {42, 1ULL << 62}), 500);
  EXPECT_EQ(
      shared_outputs(sim::pcg32{world.child_seed(0)}, sim::pcg32{world.child_seed(1ULL << 62)}), 0);
}

TEST(InstructionSet, AnUnknownNameGetsOneLineAndChangesNoValue) {
  const std::string draw = " seedlot draw normal --seed 1 -n 1000";
  const auto unknown = testing::run("SEEDLOT_ISA=avx3" + draw);
  const auto known = testing::run("SEEDLOT_ISA=scalar" + draw);
  EXPECT_THAT(unknown.err, ::testing::MatchesRegex("seedlot: SEEDLOT_ISA [^\n]* scalar[^\n]*\n"));
  EXPECT_EQ(known.err, "");
  EXPECT_EQ(unknown.status, 0);
  EXPECT_EQ(unknown.out, known.out);
}

}  // namespace
}  // namespace seedlot
