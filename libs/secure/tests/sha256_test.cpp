#include <gtest/gtest.h>

#include <seedlot/secure.hpp>

namespace seedlot::secure {
namespace {

// From NIST's examples for FIPS 180.
TEST(Sha256, GivesKnownAnswersWholeOrInPieces) {
  const auto* abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
  const auto* empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
  EXPECT_EQ(sha256("abc").hex(), abc);
  sha256_hasher hasher;
  EXPECT_EQ(hasher.finish().hex(), empty);
  EXPECT_EQ(hasher.add("a").add({}).add("bc").finish().hex(), abc);
  EXPECT_EQ(hasher.finish().hex(), empty);
}

TEST(Hex, RoundTripsEveryByteAndReadsEitherCase) {
  std::string bytes;
  for (int value = 0; value < 256; ++value) bytes += static_cast<char>(value);
  EXPECT_EQ(from_hex(to_hex(bytes)), bytes);
  EXPECT_EQ(to_hex(from_hex("00aBCdfF")), "00abcdff");
}

TEST(Hex, RefusesAnythingElse) {
  for (const char* text : {"abc", "0x", "g0", "1 ", "\xC3\xA9"}) {
    EXPECT_THROW((void)from_hex(text), std::invalid_argument) << text;
  }
  EXPECT_THROW((void)digest::from_hex("abcd"), std::invalid_argument);
  EXPECT_THROW((void)digest::from_bytes(std::string(33, 'x')), std::invalid_argument);
}

}  // namespace
}  // namespace seedlot::secure
