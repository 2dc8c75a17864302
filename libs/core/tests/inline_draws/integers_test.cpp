#include <gtest/gtest.h>

#include <map>
#include <random>

#include <seedlot/core.hpp>
#include <seedlot/testing/scripted_engine.hpp>

namespace seedlot {
namespace {

using testing::scripted_engine;

TEST(Below, RejectsExactlyTheSurplus) {
  scripted_engine words{0, ~0ULL, 1};  // 2^64 mod 3 is 1, so only the word 0 is rejected
  EXPECT_EQ(below(words, 3), 2U);
  EXPECT_EQ(words.taken(), 2U);
  EXPECT_EQ(below(words, 3), 0U);
}

TEST(Below, RefusesAnEmptyRangeBeforeDrawing) {
  scripted_engine words{1};
  EXPECT_THROW((void)below(words, 0), std::invalid_argument);
  EXPECT_EQ(words.taken(), 0U);
}

TEST(Below, ThePortableProductIsTheNativeOne) {
  std::mt19937_64 source{1};
  EXPECT_EQ(detail::multiply_by_halves(~0ULL, ~0ULL), (detail::wide{~0ULL - 1, 1}));
  for (int i = 0; i < 1000; ++i) {
    const std::uint64_t a = source();
    const std::uint64_t b = source();
    ASSERT_EQ(detail::multiply_by_halves(a, b), detail::multiply(a, b));
  }
}

TEST(UniformInt, CoversTheWholeRange) {
  const uniform_int_distribution<std::int64_t> whole{INT64_MIN, INT64_MAX};
  scripted_engine words{0, ~0ULL};
  EXPECT_EQ(whole(words), INT64_MIN);
  EXPECT_EQ(whole(words), INT64_MAX);
}

TEST(UniformInt, ValuesDoNotDependOnTheResultType) {
  std::mt19937 narrow{5};
  std::mt19937 wide{5};
  for (int i = 0; i < 100; ++i) {
    ASSERT_EQ((uniform_int_distribution<std::uint8_t>{0, 255}(narrow)),
              (uniform_int_distribution<std::size_t>{0, 255}(wide)));
  }
}

TEST(UniformInt, AFillMendsARejectionOnEveryInstructionSet) {
  std::vector<std::uint64_t> script(41, ~0ULL);
  script[17] = 0;
  for (const instruction_set set : available_instruction_sets()) {
    use_instruction_set(set);
    scripted_engine words{script};
    std::vector<int> values(40);
    generate_random(values, words, uniform_int_distribution{1, 3});
    EXPECT_EQ(values, std::vector<int>(40, 3));
    EXPECT_EQ(words.taken(), 41U);
  }
}

TEST(UniformInt, HasTheMembersOfTheStandardOne) {
  using distribution = uniform_int_distribution<>;
  distribution die{1, 6};
  const distribution::param_type coin{0, 1};
  scripted_engine words{~0ULL};
  EXPECT_EQ(die(words, coin), 1);
  EXPECT_NE(die.param(), coin);
  die.param(coin);
  die.reset();
  EXPECT_EQ(die, distribution(coin));
  EXPECT_EQ(distribution{}.b(), std::uniform_int_distribution<>{}.b());
  EXPECT_THROW(distribution(2, 1), std::invalid_argument);
}

TEST(Shuffle, EachChoiceOfSwapsGivesAnotherOrder) {
  std::map<std::string, int> orders;
  for (const std::uint64_t first : {1ULL << 61, 1ULL << 63, ~0ULL}) {
    for (const std::uint64_t second : {0ULL, ~0ULL}) {
      scripted_engine words{first, second};
      std::string items = "abc";
      seedlot::shuffle(items.begin(), items.end(), words);
      ++orders[items];
    }
  }
  EXPECT_EQ(orders.size(), 6U);
}

TEST(EngineRef, DrawsFromTheEngineItself) {
  std::mt19937 direct{9};
  std::mt19937 referred{9};
  const engine_ref reference = referred;
  engine_ref copy = reference;
  EXPECT_EQ(below(copy, 1000), below(direct, 1000));
  std::vector<std::uint64_t> words(3);
  generate_random(words, copy);
  for (const std::uint64_t word : words) EXPECT_EQ(word, next_word(direct));
  EXPECT_EQ(referred, direct);
}

}  // namespace
}  // namespace seedlot
