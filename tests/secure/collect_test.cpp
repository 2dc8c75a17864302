#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <sstream>
#include <thread>

#include <seedlot/testing/shell.hpp>

#include "refused_system_call.hpp"

namespace seedlot {
namespace {

using ::testing::HasSubstr;
using testing::run;

/// The lines that `seedlot-live draw` prints, as numbers.
std::vector<std::vector<std::int64_t>> drawn_lines(const std::string& arguments) {
  const auto result = run("seedlot-live draw " + arguments);
  EXPECT_EQ(result.status, 0) << result.err;
  std::vector<std::vector<std::int64_t>> lines;
  std::istringstream text{result.out};
  for (std::string line; std::getline(text, line);) {
    lines.emplace_back();
    std::istringstream values{line};
    for (std::int64_t value = 0; values >> value;) lines.back().push_back(value);
  }
  return lines;
}

const std::vector<std::string> every_source{" --scheme generator", " --scheme chacha20",
                                            " --scheme log"};

TEST(LiveBytes, GivesExactlyTheCountAndNeverTheSameTwice) {
  for (const std::string& source : every_source) {
    const std::string bytes = run("seedlot-live bytes --count 20003" + source).out +
                              run("seedlot-live bytes" + source + " | head -c 20005").out;
    ASSERT_EQ(bytes.size(), 40008U) << source;
    std::set<std::string> words;
    for (std::size_t at = 0; at < bytes.size(); at += 8) words.insert(bytes.substr(at, 8));
    EXPECT_EQ(words.size(), 5001U) << source;
  }
}

TEST(LiveDraw, WithReplacementReachesEveryLine) {
  for (const std::string& source : every_source) {
    const auto lines = drawn_lines("int -1 1 -n 1000 --selections 2" + source);
    EXPECT_EQ(lines.size(), 1000U);
    EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 9U) << source;
  }
}

TEST(LiveDraw, WithoutReplacementReachesEveryLineButTheRepeats) {
  const std::set<std::vector<std::int64_t>> pairs{{1, 2}, {1, 3}, {2, 1}, {2, 3}, {3, 1}, {3, 2}};
  for (const std::string& source : every_source) {
    const auto lines = drawn_lines("INT 1 3 -n 1000 -k 2 --without-replacement" + source);
    EXPECT_EQ(std::set(lines.begin(), lines.end()), pairs) << source;
  }
}

TEST(LiveDraw, RefusesASeedAndImpossibleSelections) {
  for (const auto& [arguments, reason] : {
           std::pair{"int 1 6 --seed 1", "--seed"},
           {"int 1 6 -k 7 --without-replacement", "1 to 6 has 6"},
           {"int -9223372036854775808 9223372036854775807 --without-replacement", "2^64"},
           {"int 1 6 -k 0", "from 1 to 1000000, not 0"},
           {"int 1 6 -k 1e9", "from 1 to 1000000"},
           {"normal -k 2 --without-replacement", "`int LO HI` only"},
       }) {
    const auto result = run(std::string{"seedlot-live draw "} + arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(reason));
  }
}

TEST(LiveDraw, PrintsNothingWhenEntropyFails) {
  std::thread{[] {
    testing::fail_entropy();
    for (const char* command : {"seedlot-live draw int 1 6", "seedlot-live bytes --count 8"}) {
      const auto result = run(command);
      EXPECT_EQ(result.status, 2);
      EXPECT_EQ(result.out, "");
      EXPECT_THAT(result.err, HasSubstr("gave no entropy"));
    }
  }}.join();
}

}  // namespace
}  // namespace seedlot
