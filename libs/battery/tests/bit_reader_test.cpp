#include "samples.hpp"

namespace seedlot::battery {
namespace {

using ::testing::HasSubstr;

std::string spelled_out(const std::string& bytes, std::string_view after_each_byte) {
  std::string text;
  for (const char byte : bytes) {
    for (int bit = 7; bit >= 0; --bit) text += (byte >> bit & 1) != 0 ? '1' : '0';
    text += after_each_byte;
  }
  return text;
}

std::string refusal_to_test(const std::string& contents, const bit_options& options = {}) {
  return refusal_of([&] { test_string(contents, options); });
}

TEST(bit_reader, text_in_any_layout_gives_the_p_values_of_binary) {
  const std::string bytes = random_bytes(9000, 1);
  const bit_options options{.sequence_bits = 3001};
  const auto expected = p_values_in(bytes, options);
  ASSERT_EQ(expected.size(), 23U);
  for (const char* gap : {"", "\n", "\r\n   ", ", "}) {
    EXPECT_EQ(p_values_in(spelled_out(bytes, gap), options), expected);
  }
  EXPECT_EQ(p_values_in("\xef\xbb\xbf" + spelled_out(bytes, "\t"), options), expected);
  EXPECT_EQ(p_values_in(spelled_out(bytes, "").substr(5 * 3001, 3001))[0], expected[5]);
}

TEST(bit_reader, a_short_input_is_one_sequence_and_a_long_one_leaves_a_rest) {
  const bit_report brief = test_string(random_bytes(500, 2));
  EXPECT_EQ(brief.tally.sequences(), 1U);
  EXPECT_EQ(brief.tally.sequence_bits(), 4000U);
  EXPECT_EQ(brief.left_over_bits, 0U);
  const bit_report cut = test_string(random_bytes(125'100, 2));
  EXPECT_EQ(cut.tally.sequence_bits(), 1'000'000U);
  EXPECT_EQ(cut.left_over_bits, 800U);
}

TEST(bit_reader, too_little_input_is_refused) {
  EXPECT_THAT(refusal_to_test(""), HasSubstr("sample holds 0 bits"));
  EXPECT_THAT(refusal_to_test("0101"), HasSubstr("4 bits, read as text, but a sequence needs 100"));
  const std::string bytes = random_bytes(500, 3);
  EXPECT_THAT(refusal_to_test(bytes, {.sequence_bits = 4001}), HasSubstr("holds 4000 bits"));
  EXPECT_THAT(refusal_to_test(bytes, {.sequence_bits = 4000, .sequences = 10}),
              HasSubstr("ends after 1 of the 10 sequences"));
  EXPECT_THAT(refusal_to_test(bytes, {.sequence_bits = 99}), HasSubstr("from 100 to 10000000"));
  EXPECT_THAT(refusal_to_test(bytes, {.sequence_bits = 10'000'001}), HasSubstr("from 100 to"));
}

TEST(bit_reader, other_forms_are_refused_by_name) {
  const std::string bytes = random_bytes(500, 4);
  std::string unpacked = bytes;
  for (char& byte : unpacked) byte &= 1;
  EXPECT_THAT(refusal_to_test(unpacked), HasSubstr("one bit a byte"));
  EXPECT_THAT(refusal_to_test("9f86d081884c7d659a2feaa0c55ad015\n"), HasSubstr("hexadecimal"));
  EXPECT_THAT(refusal_to_test("\x1f\x8b\x08" + bytes), HasSubstr("gzip"));
  EXPECT_EQ(test_string("\x1f\x8b\x08" + bytes, {}, input_form::binary).tally.sequences(), 1U);
}

TEST(bit_reader, a_stray_character_is_located_even_far_into_the_text) {
  const std::string text = spelled_out(random_bytes(20'000, 5), "\n") + "0110100102\n";
  EXPECT_THAT(refusal_to_test(text, {.sequence_bits = 1000, .threads = 3}),
              HasSubstr("sample, line 20001, column 10: found '2'"));
}

TEST(p_value_spool, gives_back_what_went_through_its_file) {
  p_value_spool spool;
  std::vector<std::optional<double>> expected;
  for (int i = 0; i < 1300; ++i) {
    p_value_list list{};
    if (i % 7 != 0) list[100] = i / 2000.0;
    expected.push_back(list[100]);
    spool.add(list);
  }
  std::vector<std::optional<double>> visited;
  spool.visit(100, [&](std::optional<double> p_value) { visited.push_back(p_value); });
  EXPECT_EQ(visited, expected);
}

}  // namespace
}  // namespace seedlot::battery
