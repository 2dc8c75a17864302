#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include <seedlot/sim.hpp>

namespace seedlot::sim {
namespace {

using ::testing::HasSubstr;

template <class Engine>
constexpr bool works_at_compile_time() {
  Engine stepped{5};
  for (int i = 0; i < 3000; ++i) stepped();
  Engine skipped{5};
  skipped.discard(3000);
  return stepped == skipped && stepped != Engine{5} && below(stepped, 6) < 6 && unit(stepped) < 1;
}

template <class Engine>
class EveryEngine : public ::testing::Test {
  static_assert(std::uniform_random_bit_generator<Engine> && engine<Engine>);
  static_assert(std::is_trivially_copyable_v<Engine>);
  static_assert(works_at_compile_time<Engine>());
};
using engine_types =
    ::testing::Types<rng, xoshiro256ss, xoshiro256pp, splitmix64, pcg32, pcg64, mulberry32>;
TYPED_TEST_SUITE(EveryEngine, engine_types);

TYPED_TEST(EveryEngine, DiscardsAsItSteps) {
  TypeParam stepped{9};
  for (std::uint64_t outputs = 0; outputs < 70'000; ++outputs, stepped()) {
    if (outputs > 300 && outputs % 1021 > 1) continue;
    TypeParam skipped{9};
    skipped.discard(outputs);
    ASSERT_EQ(skipped, stepped) << outputs;
  }
  TypeParam halves = stepped;
  halves.discard(1ULL << 59);
  halves.discard(1ULL << 59);
  stepped.discard(1ULL << 60);
  EXPECT_EQ(halves, stepped);
}

TYPED_TEST(EveryEngine, ContinuesFromASavedStateAndRefusesAnyChangeToIt) {
  TypeParam source{77};
  const normal_distribution normal;
  (void)normal(source);
  const std::string text = save(source);
  auto copy = restore<TypeParam>(" " + text + "\r\n");
  EXPECT_EQ(copy, source);
  EXPECT_EQ(normal(copy), normal(source));

  for (std::size_t i = 0; i < text.size(); ++i) {
    std::string changed = text;
    changed[i] = changed[i] == '7' ? '8' : '7';
    EXPECT_FALSE(try_restore<TypeParam>(changed)) << changed;
    EXPECT_FALSE(try_restore<TypeParam>(text.substr(0, i)));
  }
  EXPECT_THROW((void)restore<TypeParam>(text + "0"), std::invalid_argument);
}

TEST(SavedState, SamplesOfVersionOneOpen) {
  EXPECT_EQ(restore<rng>("seedlot:1:rng:000000000000002a:bdd732262feb6e95:28efe333b266f103:"
                         "47526757130f9f52:581ce1ff0e4ae394:6423342f"),
            rng{42});
  EXPECT_EQ(restore<xoshiro256ss>("seedlot:1:xoshiro256ss:bdd732262feb6e95:28efe333b266f103:"
                                  "47526757130f9f52:581ce1ff0e4ae394:bd901d11"),
            xoshiro256ss{42});
  EXPECT_EQ(restore<xoshiro256pp>("seedlot:1:xoshiro256pp:bdd732262feb6e95:28efe333b266f103:"
                                  "47526757130f9f52:581ce1ff0e4ae394:08e78412"),
            xoshiro256pp{42});
  EXPECT_EQ(restore<splitmix64>("seedlot:1:splitmix64:000000000000002a:5e4b87ba"), splitmix64{42});
  EXPECT_EQ(restore<pcg32>("seedlot:1:pcg32:977afd8015414a94:14057b7ef767814f:c419828c"),
            pcg32{42});
  EXPECT_EQ(restore<pcg64>("seedlot:1:pcg64:1658a1a0cfcdd0eb:c016309e7023acec:5851f42d4c957f2d:"
                           "14057b7ef767814f:7e40f2d4"),
            pcg64{42});
  EXPECT_EQ(restore<mulberry32>("seedlot:1:mulberry32:000000000000002a:5fe9ba09"), mulberry32{42});
}

TEST(SavedState, NamesWhatIsWrong) {
  EXPECT_THAT(try_restore<pcg32>(save(pcg64{1})).error, HasSubstr("'pcg64', not of 'pcg32'"));
  EXPECT_THAT(try_restore<pcg32>("seedlot:2:pcg32:").error, HasSubstr("version is '2'"));
  EXPECT_THAT(try_restore<pcg32>("1 2 3").error, HasSubstr("must start with"));
}

TEST(SavedState, RefusesAStateThatCannotArise) {
  constexpr std::array<std::uint64_t, 4> zeros{};
  EXPECT_THAT(try_restore<xoshiro256ss>(detail::state_text("xoshiro256ss", zeros)).error,
              HasSubstr("never be in this state"));
  EXPECT_FALSE(rng::from_state({1, 0, 0, 0, 0}));
  EXPECT_FALSE(pcg32::from_state({1, 2}));
  EXPECT_FALSE(pcg64::from_state({1, 1, 1, 2}));
  EXPECT_FALSE(mulberry32::from_state({1ULL << 32}));
}

TEST(Mulberry32, RefusesALongSeedAndGivesTheJavaScriptFloat) {
  EXPECT_THROW(mulberry32{1ULL << 32}, std::invalid_argument);
  mulberry32 source{42};
  EXPECT_EQ(source.next_float(), 0.6011037519201636);  // Node.js, the usual function
}

TEST(Engines, AWordIsTwoShortOutputsWithTheFirstHigh) {
  std::mt19937 standard;
  EXPECT_EQ(next_word(standard), 3499211612ULL << 32 | 581869302);  // Matsumoto and Nishimura
  static_assert(!engine<std::minstd_rand>);
}

TEST(Engines, AreFoundByTheNamesThatPeopleType) {
  EXPECT_EQ(engine_name("Xoshiro256++"), "xoshiro256pp");
  EXPECT_EQ(engine_name("rng"), "xoshiro256ss");
  EXPECT_THROW((void)engine_name("mt19937"), std::invalid_argument);
}

template <class Name>
concept names_a_child = requires(rng parent, Name name) {
  parent.split(name);
};
static_assert(names_a_child<short> && names_a_child<std::string> && !names_a_child<double>);
static_assert(rng{1}.split(-1) == rng{1}.split(~0ULL));
static_assert(rng{1}.split(std::int8_t{-1}) == rng{1}.split(~0ULL));
static_assert(rng{1}.split(u8"\u00e9") == rng{1}.split("\xc3\xa9"));
static_assert(rng{1}.split(0) != rng{1}.split("0"));

TEST(Rng, AChildDoesNotDependOnDrawsSoFar) {
  rng parent{42};
  const rng child = parent.split("height");
  parent();
  EXPECT_EQ(parent.split("height"), child);
  EXPECT_EQ(parent.seed(), 42U);
  EXPECT_NE(parent, rng{42});
}

TEST(Rng, EntropySeedsDifferAndCanBeReplayed) {
  rng source = rng::from_entropy();
  EXPECT_EQ(source, rng{source.seed()});
  const std::uint64_t first = source.seed();
  source.unseed();
  EXPECT_NE(source.seed(), first);
}

/// The chi-square, on 255 degrees, of the top four bits of neighbours' first words.
double neighbour_chi_square(auto stream_for) {
  constexpr int pairs = 51'200;
  std::array<int, 256> counts{};
  for (int i = 0; i < pairs; ++i) {
    ++counts[stream_for(2 * i)() >> 60 << 4 | stream_for(2 * i + 1)() >> 60];
  }
  double sum = 0;
  for (const int count : counts) sum += std::pow(count - pairs / 256.0, 2) / (pairs / 256.0);
  return sum;
}

TEST(Rng, FirstDrawsOfNeighboursAreIndependent) {
  const auto plausible = ::testing::AllOf(::testing::Gt(170), ::testing::Lt(360));
  EXPECT_THAT(neighbour_chi_square([](int i) { return rng(i); }), plausible);
  EXPECT_THAT(neighbour_chi_square([](int i) { return rng{0}.split(i); }), plausible);
  EXPECT_THAT(neighbour_chi_square([](int i) { return rng{0}.split(std::to_string(i)); }),
              plausible);
}

}  // namespace
}  // namespace seedlot::sim
