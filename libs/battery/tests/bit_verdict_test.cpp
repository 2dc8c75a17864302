#include <seedlot/core/below.hpp>

#include "samples.hpp"

namespace seedlot::battery {
namespace {

using ::testing::Contains;

std::string bytes_of_bits(std::size_t bytes, const std::function<bool()>& next_bit) {
  std::string packed(bytes, '\0');
  for (char& byte : packed) {
    for (int i = 0; i < 8; ++i) byte = static_cast<char>(byte << 1 | (next_bit() ? 1 : 0));
  }
  return packed;
}

std::set<std::string> failures_on(const std::string& bytes, const bit_options& options = {}) {
  return failed_tests(test_string(bytes, options).findings);
}

TEST(BitVerdict, GoodDataPassesHoweverCoarseItsPValues) {
  // NIST's uniformity check fails these short sequences with near certainty.
  for (const std::uint64_t bits : {100, 1000, 25'000}) {
    const bit_report report = test_string(random_bytes(250'000, bits), {.sequence_bits = bits});
    EXPECT_THAT(failed_tests(report.findings), ::testing::IsEmpty()) << bits;
    if (bits == 100) {
      EXPECT_LT(report.tally.summaries()[0].uniformity().value(), 1e-100);
    }
  }
}

TEST(BitVerdict, FewOfManyGoodSamplesFail) {
  int failures = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    failures += failures_on(random_bytes(1000, seed), {.sequence_bits = 2000, .threads = 1}).empty()
                    ? 0
                    : 1;
  }
  EXPECT_LE(failures, 3);
}

TEST(BitVerdict, TheLowByteOfAnLcgFails) {
  std::uint32_t state = 1;
  std::string bytes(125'000, '\0');
  for (char& byte : bytes) byte = static_cast<char>(state = state * 1664525 + 1013904223);
  EXPECT_THAT(failures_on(bytes), Contains("dft"));
}

TEST(BitVerdict, ABiasOfATenthOfAPercentFails) {
  sim::rng source{1};
  const std::string bytes = bytes_of_bits(1'250'000, [&] { return below(source, 1000) < 501; });
  EXPECT_THAT(failures_on(bytes), Contains("whole-input"));
}

TEST(BitVerdict, ARepeatedBlockFailsWhetherShortOrLong) {
  const std::string block = random_bytes(30'011, 2);
  EXPECT_THAT(failures_on(block + block + block + block), Contains("serial"));
  const bit_report report = test_string(block + block, {.sequence_bits = 100'000});
  EXPECT_TRUE(report.findings.back().failed());
  EXPECT_EQ(report.findings.back().detail, "the first 96 bits come again after 240088 bits");
}

TEST(BitVerdict, TheLowBitOfAByteModulo37Fails) {
  sim::rng source{3};
  const std::string bytes = bytes_of_bits(125'000, [&] { return source() % 256 % 37 % 2 != 0; });
  EXPECT_THAT(failures_on(bytes), Contains("frequency"));
}

TEST(BitVerdict, AShuffleThatSwapsWithAnyPositionFails) {
  // A fair shuffle puts either of two cards first equally often.
  sim::rng source{4};
  const std::string bytes = bytes_of_bits(12'500, [&] {
    std::array cards{0, 1, 2, 3};
    for (int& card : cards) std::swap(card, cards[below(source, cards.size())]);
    return cards[0] < cards[1];
  });
  EXPECT_THAT(failures_on(bytes), Contains("frequency"));
}

TEST(BitVerdict, AStuckSourceFailsAndIsNotRefused) {
  for (const char byte : {'\0', '\xff', 'U'}) {
    EXPECT_THAT(failures_on(std::string(50'000, byte), {.nist_reference = true}),
                Contains("serial"));
  }
}

TEST(BitVerdict, EachOfTheThreeChecksCanFailAlone) {
  const auto detail_for = [](const std::function<double(int)>& p_value_of) {
    bit_tally tally{1'000'000};
    for (int i = 0; i < 1000; ++i) tally.add({.p_values = {p_value_of(i)}, .ones = 500'000});
    return tally.judge().front().detail;
  };
  const auto even = [](int i) { return (i + 0.5) / 1000; };
  EXPECT_EQ(detail_for(even), "");
  EXPECT_EQ(detail_for([&](int i) { return i == 0 ? 1e-9 : even(i); }),
            "a sequence has the p-value 1e-09");
  EXPECT_EQ(detail_for([&](int i) { return i < 30 ? 0.005 : even(i); }),
            "30 of 1000 sequences fail");
  EXPECT_EQ(detail_for([&](int i) { return 0.1 + 0.9 * even(i); }), "the p-values are not uniform");
}

TEST(BitVerdict, ThreadsChangeNothing) {
  const std::string bytes = random_bytes(100'000, 5);
  EXPECT_EQ(p_values_in(bytes, {.sequence_bits = 1200, .threads = 4}),
            p_values_in(bytes, {.sequence_bits = 1200, .threads = 1}));
}

TEST(BitVerdict, AnExceptionFromTheCallbackReachesTheCaller) {
  const bit_options options{.sequence_bits = 100, .threads = 3, .on_sequence = [](const auto&) {
                              throw std::invalid_argument("stop");
                            }};
  EXPECT_EQ(refusal_of([&] { test_string(random_bytes(10'000, 6), options); }), "stop");
}

}  // namespace
}  // namespace seedlot::battery
