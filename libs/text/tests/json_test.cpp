#include <seedlot/text/json.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <vector>

#include <seedlot/testing/shell.hpp>
#include <seedlot/text/output.hpp>

namespace seedlot::text {
namespace {

std::string json_of(const auto& value) { return std::string{json_writer{}.value(value).take()}; }

std::string sample_in(json_layout layout) {
  json_writer json{layout};
  json.object([&] {
    json.member("none", std::vector<int>{});
    json.key("spins").objects(std::vector{1, 2}, [&](int win) {
      json.member("stops", std::vector{0, 7}).member("win", win);
    });
  });
  return std::string{json.end_line().take()};
}

TEST(Json, EachLayoutHoldsTheSameValues) {
  EXPECT_EQ(sample_in(json_layout::compact),
            R"({"none":[],"spins":[{"stops":[0,7],"win":1},{"stops":[0,7],"win":2}]}
)");
  EXPECT_EQ(sample_in(json_layout::rows), R"({
"none":[],
"spins":[{"stops":[0,7],"win":1},{"stops":[0,7],"win":2}]
}
)");
  EXPECT_EQ(sample_in(json_layout::indented), R"({
  "none": [],
  "spins": [
    {"stops": [0, 7], "win": 1},
    {"stops": [0, 7], "win": 2}
  ]
}
)");
}

TEST(Json, NumbersAreExactOrNull) {
  EXPECT_EQ(json_of(std::vector{0.1, -2.2250738585072014e-308, HUGE_VAL, std::nan("")}),
            "[0.1,-2.2250738585072014e-308,null,null]");
  EXPECT_EQ(json_of(INT64_MIN), "-9223372036854775808");
  EXPECT_EQ(json_of(std::vector<std::optional<bool>>{true, std::nullopt}), "[true,null]");
  EXPECT_EQ(json_writer{}.digits(UINT64_MAX).take(), "\"18446744073709551615\"");
}

TEST(Json, AnyBytesMakeAValidStringWithNoControlCharacter) {
  EXPECT_EQ(json_of("a\"b\\\n\r\t\x1b\x7f\xc2\x9b é♠"), R"("a\"b\\\n\r\t\u001b\u007f\u009b é♠")");
  EXPECT_EQ(json_of("caf\xe9!"), R"("caf\ufffd!")");
  EXPECT_EQ(json_of(std::string(1, '\0')), R"("\u0000")");
}

TEST(Json, LinesLongerThanItsBufferReachTheOutputWhole) {
  const testing::scratch_folder folder;
  const std::vector<std::string> words(50'000, "a\"b");
  output out{folder / "out.json"};
  json_writer json{out};
  json.value(words).end_line().value(1).end_line();
  out.finish();
  EXPECT_TRUE(testing::read_file(folder / "out.json") == json_of(words) + "\n1\n");
}

}  // namespace
}  // namespace seedlot::text
