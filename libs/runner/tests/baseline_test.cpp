#include <gtest/gtest.h>

#include <seedlot/runner.hpp>

namespace seedlot::runner {
namespace {

// A file of format 1. Its digest was worked out separately, in Python, from the manual's formula.
constexpr std::string_view sample_baseline = R"({
  "format": 1,
  "game": "dice",
  "game_hash": "v1",
  "engine": "pcg32",
  "seeding": "child",
  "seed": "18446744073709551615",
  "first": "10",
  "rounds": "4",
  "total_bet": "20",
  "total_win": "19",
  "hits": "2",
  "digest": "d367e3598e04308a",
  "rtp": 0.95,
  "details": {
    "sixes": "1"
  }
}
)";

baseline dice_baseline(const std::vector<std::uint64_t>& wins) {
  statistics totals{5};
  totals.add(10, wins);
  baseline made = make_baseline("dice", "v1", "pcg32", {~std::uint64_t{0}, 4, 10}, totals);
  made.details["sixes"] = "1";
  return made;
}

TEST(Baseline, TheSampleIsWrittenAndReadExactly) {
  EXPECT_EQ(baseline_text(dice_baseline({5, 0, 14, 0})), sample_baseline);
  EXPECT_TRUE(parse_baseline(sample_baseline, "sample") == dice_baseline({5, 0, 14, 0}));
}

TEST(Baseline, AComparisonSaysWhatChangedAndHowFar) {
  const baseline saved = parse_baseline(sample_baseline, "sample");
  EXPECT_TRUE(compare(saved, saved).matches());

  const comparison moved = compare(saved, dice_baseline({14, 0, 5, 0}));
  ASSERT_EQ(moved.differences.size(), 1U);
  EXPECT_EQ(moved.differences[0].name, "digest");

  baseline now = dice_baseline({5, 0, 13, 0});
  now.details.clear();
  const std::string text = compare(saved, now).text();
  for (const char* part : {"total_win: was 19, now 18", "sixes: was 1, now absent",
                           "from 95.000000% to 90.000000%, by -5 percentage points"}) {
    EXPECT_NE(text.find(part), std::string::npos) << text;
  }
}

TEST(Baseline, DeepNestingIsReadWithoutRecursion) {
  std::string text{sample_baseline};
  text.insert(1, "\"note\": " + std::string(200'000, '[') + std::string(200'000, ']') + ',');
  EXPECT_TRUE(parse_baseline(text, "deep") == parse_baseline(sample_baseline, "sample"));
}

TEST(Baseline, ADamagedFileIsRefusedWithTheCause) {
  const std::vector<std::array<std::string_view, 3>> damages{
      {"\"format\": 1", "\"format\": 2",
       "b.json: this version of seedlot reads baselines of format 1"},
      {"\"format\": 1,", "<<<<<<< HEAD", "line 2"},
      {"\"hits\"", "\"hit\"", "\"hits\" is missing"},
      {"\"18446744073709551615\"", "1.8446744073709552e19", "\"seed\" must be a string or a whole"},
      {"551615", "551616", "\"seed\" must be below 2^64"},
      {"\"19\"", "\"many\"", "\"total_win\" must be a whole number"},
      {"\"20\"", "\"0\"", "\"total_bet\" must be at least 1"},
      {"child", "parent", "\"seeding\" must be"},
  };
  for (const auto& damage : damages) {
    std::string text{sample_baseline};
    text.replace(text.find(damage[0]), damage[0].size(), damage[1]);
    try {
      static_cast<void>(parse_baseline(text, "b.json"));
      ADD_FAILURE() << "accepted " << damage[1];
    } catch (const std::invalid_argument& error) {
      EXPECT_NE(std::string{error.what()}.find(damage[2]), std::string::npos) << error.what();
    }
  }
}

}  // namespace
}  // namespace seedlot::runner
