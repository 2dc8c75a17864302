// The fast counting against the definitions, at lengths that NIST's answers do not reach.

#include <seedlot/core/instruction_set.hpp>

#include <bit>
#include <cmath>
#include <complex>
#include <numbers>

#include "bits/counts.hpp"
#include "bits/spectrum.hpp"
#include "kernels/kernels.hpp"
#include "samples.hpp"

namespace seedlot::battery::detail {
namespace {

/// A sequence as text and as packed bits.
struct spelled_bits {
  spelled_bits(std::size_t size, std::uint64_t seed, unsigned ones_in_64 = 32) {
    sim::rng source{seed};
    for (std::size_t i = 0; i < size; ++i) text += source() % 64 < ones_in_64 ? '1' : '0';
    pack();
  }
  void pack() {
    std::istringstream stream{text};
    bit_reader{stream, "bits"}.read(packed, text.size());
  }

  std::string text;
  bit_sequence packed;
};

void on_every_instruction_set(const std::function<void()>& test) {
  for (const instruction_set set : available_instruction_sets()) {
    SCOPED_TRACE(name_of(set));
    use_instruction_set(set);
    test();
  }
}

std::uint64_t plain_quiet_bins(const std::string& bits) {
  const auto n = static_cast<double>(bits.size());
  std::uint64_t quiet = 0;
  for (std::size_t k = 0; k < bits.size() / 2; ++k) {
    const auto turn = std::polar(1.0, 2 * std::numbers::pi * static_cast<double>(k) / n);
    std::complex<double> sum;
    for (const char bit : bits) sum = sum * turn + (bit == '1' ? 1.0 : -1.0);
    quiet += std::norm(sum) < n * std::log(20.0) ? 1 : 0;
  }
  return quiet;
}

int plain_complexity(std::string_view bits) {
  std::vector<char> now(bits.size() + 1);
  now[0] = 1;
  std::vector<char> before = now;
  std::size_t length = 0;
  for (std::size_t n = 0, gap = 1; n < bits.size(); ++n, ++gap) {
    bool wrong = false;
    for (std::size_t i = 0; i <= length; ++i) wrong ^= now[i] != 0 && bits[n - i] == '1';
    if (!wrong) continue;
    const std::vector<char> old = now;
    for (std::size_t i = 0; i + gap < now.size(); ++i) now[i + gap] = now[i + gap] != before[i];
    if (2 * length > n) continue;
    length = n + 1 - length;
    before = old;
    gap = 0;
  }
  return static_cast<int>(length);
}

std::uint32_t occurrences_in(std::string_view text, std::string_view word, std::size_t step) {
  std::uint32_t count = 0;
  for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + step)) ++count;
  return count;
}

TEST(Counts, TheSpectrumAtEvenOddAndPrimeLengths) {
  for (const std::size_t n :
       {100, 101, 125, 127, 128, 135, 243, 256, 360, 514, 625, 1009, 1024, 1536}) {
    for (const unsigned ones : {32, 40}) {
      const spelled_bits bits{n, n + ones, ones};
      const std::uint64_t expected = plain_quiet_bins(bits.text);
      on_every_instruction_set([&] {
        fourier_memory memory;
        EXPECT_EQ(spectrum{n}.count_quiet_bins(bits.packed, memory), expected) << n;
      });
    }
  }
}

TEST(Counts, LinearComplexityOfRandomSparseAndEmptyBlocks) {
  for (const unsigned ones : {0, 1, 32}) {
    spelled_bits bits{70 * 500 + 123, ones, ones};
    bits.text[499] = '1';
    bits.pack();
    std::array<std::uint64_t, 7> expected{};
    for (std::size_t block = 0; block < 70; ++block) {
      ++expected[std::clamp(plain_complexity(bits.text.substr(500 * block, 500)) - 247, 0, 6)];
    }
    on_every_instruction_set([&] { EXPECT_EQ(count_complexities(bits.packed), expected); });
  }
}

TEST(Counts, RanksOfTriangularMatricesWithRepeatedRows) {
  spelled_bits bits{11 * 1024 + 5, 1};
  for (std::size_t matrix = 0; matrix < 11; ++matrix) {
    char* rows = &bits.text[1024 * matrix];
    for (std::size_t i = 0; i < 32; ++i) *std::fill_n(rows + 32 * i, i, '0') = '1';
    for (std::size_t i = 0; i < matrix % 4; ++i)
      std::copy_n(rows + 32 * (i + 9), 32, rows + 32 * i);
  }
  bits.pack();
  on_every_instruction_set(
      [&] { EXPECT_THAT(count_ranks(bits.packed), ::testing::ElementsAre(3, 3, 5)); });
}

TEST(Counts, PatternsWrapAroundAndTemplatesStayInTheirBlocks) {
  for (const std::size_t n : {100, 128, 5003}) {
    const spelled_bits bits{n, n, 20};
    pattern_counts counts;
    counts.count(bits.packed, 16);
    for (const unsigned word : aperiodic_templates) {
      std::string text;
      for (int bit = 8; bit >= 0; --bit) text += (word >> bit & 1) != 0 ? '1' : '0';
      ASSERT_EQ(counts.of_width(9)[word],
                occurrences_in(bits.text + bits.text.substr(0, 8), text, 1));
      for (std::size_t block = 0; block < 8; ++block) {
        ASSERT_EQ(counts.in_block(block, word),
                  occurrences_in(bits.text.substr(block * (n / 8), n / 8), text, 9));
      }
    }
  }
}

TEST(Counts, LongestRunsInBlocksOf128) {
  const spelled_bits bits{20'011, 3};
  std::array<std::uint64_t, 7> expected{};
  for (std::size_t at = 0; at + 128 <= bits.text.size(); at += 128) {
    std::size_t longest = 4;
    const std::string block = bits.text.substr(at, 128);
    while (longest < 9 && block.find(std::string(longest + 1, '1')) != std::string::npos) ++longest;
    ++expected[longest - 4];
  }
  EXPECT_EQ(count_longest_runs(bits.packed), expected);
}

TEST(Counts, TheWalkAtALengthThatIsNotWholeBytes) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const spelled_bits bits{20'000 + seed, seed};
    walk_counts expected;
    for (const char bit : bits.text) {
      expected.end += bit == '1' ? 1 : -1;
      expected.highest = std::max(expected.highest, expected.end);
      expected.lowest = std::min(expected.lowest, expected.end);
      if (std::abs(expected.end) <= 9) ++expected.visits[expected.end + 9];
    }
    const walk_counts walk = count_walk(bits.packed);
    EXPECT_EQ(std::tie(walk.end, walk.highest, walk.lowest, walk.visits),
              std::tie(expected.end, expected.highest, expected.lowest, expected.visits));
    EXPECT_EQ(walk.cycles, expected.visits[9] + (expected.end != 0 ? 1 : 0));
  }
}

// The standard tabulates the mean and variance of log2 of a geometric distance.
TEST(Counts, TheUniversalConstantsMatchTheirSeries) {
  for (const universal_setting& setting : universal_settings) {
    const double hit = std::exp2(-setting.block_bits);
    double mean = 0;
    double square = 0;
    for (int distance = 1; distance < 20'000; ++distance) {
      const double chance = hit * std::pow(1 - hit, distance - 1);
      mean += chance * std::log2(distance);
      square += chance * std::pow(std::log2(distance), 2);
    }
    EXPECT_NEAR(mean, setting.mean, 1e-7);
    EXPECT_NEAR(square - mean * mean, setting.variance, 1e-3);
    EXPECT_EQ(setting.least_bits, (std::size_t{1010} << setting.block_bits) * setting.block_bits);
  }
}

}  // namespace
}  // namespace seedlot::battery::detail
