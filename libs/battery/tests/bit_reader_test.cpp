#include <seedlot/text/hex.hpp>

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

TEST(BitReader, TextInAnyLayoutGivesThePValuesOfBinary) {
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

// The input is longer than the reader's buffer in each form.
TEST(BitReader, HexDieharderAndABitAByteGiveThePValuesOfBinary) {
  const std::string bytes = random_bytes(40'000, 6);
  std::string hex;
  std::string numbers = "#=====\n# generator sample  seed = 7\ntype: d\ncount: 10000\nnumbit: 32";
  for (std::size_t at = 0; at < bytes.size(); at += 4) {
    const std::string word = text::to_hex(bytes.substr(at, 4));
    hex += word + (at % 32 == 0 ? "\r\n" : " ");
    numbers += "\n " + std::to_string(std::stoull(word, nullptr, 16));
  }
  std::string unpacked = spelled_out(bytes, "");
  for (char& digit : unpacked) digit &= 1;
  const auto expected = p_values_in(bytes);
  for (const std::string& contents : {hex, text::to_hex(bytes), numbers, unpacked}) {
    EXPECT_EQ(p_values_in(contents), expected) << contents.substr(0, 20);
  }
}

TEST(BitReader, DieharderNumbersGiveOnlyTheirStatedBits) {
  std::string numbers = "type: d\ncount: 20\nnumbit: 11\n";
  std::string digits;
  for (int i = 0; i < 10; ++i) {
    numbers += "1027\n6\n";
    digits += "10000000011 00000000110 ";
  }
  EXPECT_EQ(p_values_in(numbers), p_values_in(digits));
  EXPECT_THAT(refusal_to_test(numbers + "2048"), HasSubstr("'2048' is not a number of 11 bits"));
}

TEST(BitReader, HexThatHasLostZerosOrHoldsAddressesIsRefused) {
  for (const char* const hex : {"9f86d0cb\nbc7d659\na2feaa0c\n", "000010 9fab cdef a2fe aa0c\n"}) {
    EXPECT_THAT(refusal_to_test(hex), HasSubstr("must be as long as the first"));
  }
}

TEST(BitReader, AShortInputIsOneSequenceAndALongOneLeavesARest) {
  const bit_report brief = test_string(random_bytes(500, 2));
  EXPECT_EQ(brief.tally.sequences(), 1U);
  EXPECT_EQ(brief.tally.sequence_bits(), 4000U);
  EXPECT_EQ(brief.left_over_bits, 0U);
  const bit_report cut = test_string(random_bytes(125'100, 2));
  EXPECT_EQ(cut.tally.sequence_bits(), 1'000'000U);
  EXPECT_EQ(cut.left_over_bits, 800U);
}

TEST(BitReader, TooLittleInputIsRefused) {
  EXPECT_THAT(refusal_to_test(""), HasSubstr("sample holds 0 bits"));
  EXPECT_THAT(refusal_to_test("0101"), HasSubstr("4 bits, read as text, but a sequence needs 100"));
  const std::string bytes = random_bytes(500, 3);
  EXPECT_THAT(refusal_to_test(bytes, {.sequence_bits = 4001}), HasSubstr("holds 4000 bits"));
  EXPECT_THAT(refusal_to_test(bytes, {.sequence_bits = 4000, .sequences = 10}),
              HasSubstr("ends after 1 of the 10 sequences"));
  EXPECT_THAT(refusal_to_test(bytes, {.sequence_bits = 99}), HasSubstr("from 100 to 10000000"));
  EXPECT_THAT(refusal_to_test(bytes, {.sequence_bits = 10'000'001}), HasSubstr("from 100 to"));
}

TEST(BitReader, OtherFormsAreRefusedByName) {
  const std::string bytes = random_bytes(500, 4);
  EXPECT_THAT(refusal_to_test("2263689997\n1983787622\n"), HasSubstr("decimal numbers"));
  EXPECT_THAT(refusal_to_test("\x1f\x8b\x08" + bytes), HasSubstr("gzip"));
  EXPECT_EQ(test_string("\x1f\x8b\x08" + bytes, {}, input_form::binary).tally.sequences(), 1U);
}

TEST(BitReader, AStrayCharacterIsLocatedEvenFarIntoTheText) {
  const std::string text = spelled_out(random_bytes(20'000, 5), "\n") + "0110100102\n";
  EXPECT_THAT(refusal_to_test(text, {.sequence_bits = 1000, .threads = 3}),
              HasSubstr("sample, line 20001, column 10: found '2'"));
}

TEST(PValueSpool, GivesBackWhatWentThroughItsFile) {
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
