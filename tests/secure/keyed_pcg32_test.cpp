#include <gtest/gtest.h>

#include <seedlot/keyed_pcg32.hpp>
#include <seedlot/secure/hex.hpp>

namespace seedlot {
namespace {

// From pcg-cpp 0.98.1: pcg32(42, 54).
TEST(KeyedPcg32, IsSeededByTheFirstHalfOfTheKey) {
  const auto key = secure::from_hex("2a000000000000003600000000000000") + std::string(16, 'x');
  auto stream = keyed_pcg32::scheme().replay(key, 2);
  EXPECT_EQ(stream(), 2707161783ULL << 32U | 2068313097ULL);
  EXPECT_EQ(stream(), 3122475824ULL << 32U | 2211639955ULL);
  EXPECT_NO_THROW(stream.finish());
  EXPECT_EQ(keyed_pcg32::scheme().name(), "pcg32/1");
}

}  // namespace
}  // namespace seedlot
