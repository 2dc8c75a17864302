// Bulk = single = any split = any thread count, on every instruction set that this machine runs.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cstring>
#include <list>
#include <numeric>

#include <seedlot/core/catalog.hpp>
#include <seedlot/sim.hpp>

namespace seedlot::sim {
namespace {

std::size_t any_size_below(std::size_t end) {
  return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
}

/// Mostly short, where the edges are, and often long enough for the longest runs.
std::size_t any_fill_size(std::size_t longest) {
  return any_size_below(*rc::gen::element<std::size_t>(40, 600, 5000, longest));
}

std::uint64_t any_seed() { return any_size_below(1U << 31); }

/// Fills `draws * width` values in two parts, at any alignment and between guards, and compares
/// them and the engine with `draw(engine, Value*)`.
template <class Value, class Engine>
void check_fill(Engine start, std::size_t draws, std::size_t width, auto draw, auto fill) {
  const std::size_t offset = 1 + any_size_below(8);
  const std::size_t cut = any_size_below(2) == 0 ? 0 : any_size_below(draws + 1) * width;
  const std::size_t size = offset + draws * width + 8;
  const auto expected = std::make_unique<Value[]>(size);
  Engine single = start;
  for (std::size_t i = 0; i < draws; ++i) draw(single, &expected[offset + i * width]);

  for (const instruction_set set : available_instruction_sets()) {
    use_instruction_set(set);
    const auto filled = std::make_unique<Value[]>(size);
    const std::span values{&filled[offset], draws * width};
    Engine bulk = start;
    fill(values.first(cut), bulk);
    fill(values.subspan(cut), bulk);
    RC_LOG() << name_of(set) << '\n';
    RC_ASSERT(std::memcmp(filled.get(), expected.get(), size * sizeof(Value)) == 0);
    RC_ASSERT(bulk.state() == single.state());
  }
}

template <class Distribution, class Engine>
void check_distribution(const Distribution& distribution, Engine start, std::size_t draws) {
  using value = typename Distribution::result_type;
  check_fill<value>(
      start, draws, 1, [&](Engine& source, value* out) { *out = distribution(source); },
      [&](std::span<value> out, Engine& source) { generate_random(out, source, distribution); });
}

void check_distribution(const auto& distribution) {
  check_distribution(distribution, rng{any_seed()}, any_fill_size(12'000));
}

RC_GTEST_PROP(Bulk, WordsOfEveryEngine, ()) {
  for (const std::string_view name : engine_names) {
    with_engine(name, []<class Engine>(std::type_identity<Engine>) {
      Engine start{any_seed()};
      start.discard(any_size_below(2));
      check_fill<std::uint64_t>(
          start, any_fill_size(80'000), 1,
          [](Engine& source, std::uint64_t* out) { *out = next_word(source); },
          [](std::span<std::uint64_t> out, Engine& source) { generate_random(out, source); });
    });
  }
}

RC_GTEST_PROP(Bulk, EveryListedDistribution, ()) {
  const auto entries = catalog::entries();
  const std::size_t first = any_size_below(4);
  for (std::size_t i = first; i < entries.size(); i += 4) {
    RC_LOG() << entries[i].name << '\n';
    std::visit(
        []<class Value>(const any_distribution<Value>& distribution) {
          check_fill<Value>(
              rng{any_seed()}, any_fill_size(12'000), distribution.values_per_draw(),
              [&](rng& source, Value* out) { distribution.draw(source, out); },
              [&](std::span<Value> out, rng& source) {
                generate_random(out, source, distribution);
              });
        },
        entries[i].make(entries[i].example));
  }
}

RC_GTEST_PROP(Bulk, IntegersOfEveryWidth, ()) {
  const auto high = static_cast<std::int8_t>(any_size_below(128));
  check_distribution(uniform_int_distribution<std::int8_t>{-128, high});
  check_distribution(uniform_int_distribution<std::uint16_t>{3, 60'000});
  check_distribution(uniform_int_distribution<int>{INT32_MIN, INT32_MAX - high});
  check_distribution(uniform_int_distribution<long long>{INT64_MIN, INT64_MAX - high});
}

RC_GTEST_PROP(Bulk, RangesThatRejectOften, ()) {
  const std::uint64_t half = (1ULL << 63) + any_seed();
  check_distribution(uniform_int_distribution<std::uint64_t>{0, half});
  check_distribution(discrete_distribution<short>{half / 2, half / 4, half / 4 + 9});
}

RC_GTEST_PROP(Bulk, FloatsAndExtremeParameters, ()) {
  const double scale = *rc::gen::element(5e-324, 1e-310, 1e-250, 1.0, 1e300, 1.7e308);
  const float small = *rc::gen::element(1e-45F, 1e-39F, 1.0F, 3e38F);
  check_distribution(uniform_real_distribution{-scale, scale});
  check_distribution(uniform_real_distribution{1.0, 1.0 + 0x1p-50});
  check_distribution(normal_distribution{scale, scale});
  check_distribution(exponential_distribution{scale});
  check_distribution(uniform_real_distribution{0.0F, small});
  check_distribution(normal_distribution{0.0F, small});
  check_distribution(bernoulli_distribution{*rc::gen::element(0.0, 0.3, 1.0)});
}

template <class Engine>
void check_cheap_maps() {
  const auto check = [](const auto& distribution) {
    check_distribution(distribution, Engine{any_seed()}, any_fill_size(40'000));
  };
  check(uniform_real_distribution{});
  check(uniform_real_distribution{-3.0, 1e9});
  check(uniform_real_distribution<float>{});
  check(bernoulli_distribution{0.3});
  check(uniform_int_distribution{-5, 994});
  check(uniform_int_distribution<std::int64_t>{INT64_MIN, INT64_MIN + 0xffff'fffe});
}

RC_GTEST_PROP(Fused, CheapMapsOnBothXoshiros, ()) {
  check_cheap_maps<xoshiro256ss>();
  check_cheap_maps<xoshiro256pp>();
}

/// The engine that gives `word` after `steps` other words.
xoshiro256ss leading_to(std::uint64_t word, std::size_t steps) {
  constexpr std::uint64_t ninth = 0x8e38e38e38e38e39;
  constexpr std::uint64_t fifth = 0xcccccccccccccccd;
  xoshiro256ss::state_type s = xoshiro256ss{any_seed()}.state();
  s[1] = std::rotr(word * ninth, 7) * fifth;
  RC_ASSERT((*xoshiro256ss::from_state(s))() == word);
  const xoshiro256ss::state_type goal = s;
  for (std::size_t i = 0; i < steps; ++i) {
    const std::uint64_t mixed = std::rotr(s[3], 45);
    const std::uint64_t folded = s[1] ^ s[2];
    const std::uint64_t second = folded ^ folded << 17 ^ folded << 34 ^ folded << 51;
    s = {s[0] ^ mixed, second, s[1] ^ second ^ s[0] ^ mixed, mixed ^ second};
  }
  const xoshiro256ss start = *xoshiro256ss::from_state(s);
  xoshiro256ss arrived = start;
  arrived.discard(steps);
  RC_ASSERT(arrived.state() == goal);
  return start;
}

RC_GTEST_PROP(Fused, ARejectedWordOrATopWordAnywhereInAFill, ()) {
  const std::size_t draws = 1 + any_fill_size(40'000);
  const std::size_t place = any_size_below(draws);
  check_distribution(uniform_int_distribution{0, 999}, leading_to(0, place), draws);
  const xoshiro256ss topping = leading_to(~0ULL, place);
  check_distribution(uniform_real_distribution<float>{}, topping, draws);
  check_distribution(uniform_real_distribution{1.0, 1 + 0x1p-40}, topping, draws);
}

RC_GTEST_PROP(Fused, NotForADerivedEngineWithOtherWords, ()) {
  struct inverted : rng {
    std::uint64_t operator()() { return ~rng::operator()(); }
    void fill(std::span<std::uint64_t> out) {
      for (std::uint64_t& word : out) word = (*this)();
    }
  };
  check_distribution(uniform_real_distribution{}, inverted{rng{any_seed()}}, 5000);
}

RC_GTEST_PROP(Bulk, FloatPairs, ()) {
  const unit_float_pairs pairs;
  check_fill<float>(
      rng{any_seed()}, any_fill_size(12'000), 2,
      [&](rng& source, float* out) { std::copy_n(pairs(source).data(), 2, out); },
      [&](std::span<float> out, rng& source) { generate_random(out, source, pairs); });
}

TEST(Bulk, AnOddNumberOfPairedFloatsIsRefusedBeforeDrawing) {
  std::vector<float> values(3);
  rng source{1};
  EXPECT_THROW(generate_random(values, source, unit_float_pairs{}), std::invalid_argument);
  EXPECT_EQ(source, rng{1});
}

RC_GTEST_PROP(Bulk, Shuffle, ()) {
  std::vector<int> expected(any_fill_size(12'000));
  std::iota(expected.begin(), expected.end(), 0);
  std::vector<int> shuffled = expected;
  rng single{any_seed()};
  rng bulk = single;
  for (std::size_t left = expected.size(); left > 1; --left) {
    std::swap(expected[left - 1], expected[below(single, left)]);
  }
  shuffle(shuffled, bulk);
  RC_ASSERT(shuffled == expected);
  RC_ASSERT(bulk.state() == single.state());
}

template <class Engine>
void check_threads(const auto& distribution) {
  using value = seedlot::detail::mapped_type<std::remove_cvref_t<decltype(distribution)>>;
  std::vector<value> expected(900'001 * seedlot::detail::shape_of(distribution).values);
  Engine single{3};
  generate_random(expected, single, distribution);
  for (const unsigned threads : {0, 1, 2, 3, 64}) {
    std::vector<value> filled(expected.size());
    Engine parallel{3};
    generate_random_parallel(filled, parallel, distribution, threads);
    EXPECT_TRUE(filled == expected) << Engine::name << " on " << threads;
    EXPECT_EQ(parallel, single);
  }
}

TEST(Threads, ChangeNoValueAndNoPosition) {
  const uniform_int_distribution<std::uint64_t> rejects_half{0, 1ULL << 63};
  for (const instruction_set set : available_instruction_sets()) {
    use_instruction_set(set);
    check_threads<rng>(normal_distribution{});
    check_threads<rng>(rejects_half);
    check_threads<pcg32>(rejects_half);
    check_threads<rng>(unit_float_pairs{});
  }
}

TEST(Threads, FillRawWords) {
  for (const std::string_view name : engine_names) {
    with_engine(name, []<class Engine>(std::type_identity<Engine>) {
      std::vector<std::uint64_t> expected(400'003);
      std::vector<std::uint64_t> filled = expected;
      Engine single{3};
      Engine parallel{3};
      generate_random(expected, single);
      generate_random_parallel(filled, parallel, 3);
      EXPECT_TRUE(filled == expected);
      EXPECT_EQ(parallel, single);
    });
  }
}

TEST(Threads, TooManyAreRefusedBeforeDrawing) {
  std::vector<double> values(4);
  rng source{1};
  EXPECT_THROW(generate_random_parallel(values, source, normal_distribution{}, 5000),
               std::invalid_argument);
  EXPECT_EQ(source, rng{1});
}

TEST(Bulk, FillsRangesThatAreNotArraysOfTheResultType) {
  std::list<double> dice(9000);
  std::vector<bool> flips(9000);
  std::vector<std::uint32_t> outputs(5);
  pcg32 bulk{1};
  pcg32 single{1};
  const uniform_int_distribution die{1, 6};
  generate_random(dice, bulk, die);
  generate_random(flips, bulk, bernoulli_distribution{});
  generate_random(outputs, bulk);
  for (const double value : dice) ASSERT_EQ(value, die(single));
  for (const bool value : flips) ASSERT_EQ(value, bernoulli_distribution{}(single));
  for (const std::uint32_t value : outputs) ASSERT_EQ(value, single());
}

}  // namespace
}  // namespace seedlot::sim
