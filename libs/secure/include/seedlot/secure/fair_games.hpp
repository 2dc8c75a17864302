// The game mappings that players' provably fair verifiers use. They scale 32 bits without
// rejection, so they are slightly biased; a game free to choose should call `below` instead.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <seedlot/secure/round_stream.hpp>

namespace seedlot::secure::fair {

/// Reads a stream 32 bits at a time, the high half of each word first. Keep one for a whole round
/// when its values are drawn in several steps.
class reader {
 public:
  explicit reader(round_stream& stream) noexcept : stream_{&stream} {}

  [[nodiscard]] std::uint32_t next();
  /// `next() * n / 2^32`, in [0, n). Throws std::invalid_argument before drawing if n is 0.
  [[nodiscard]] std::uint32_t index(std::uint32_t n);

 private:
  round_stream* stream_;
  std::optional<std::uint32_t> low_half_;
};

/// A playing card: 0 is the two of diamonds, and suits run D, H, S, C within each rank.
struct card {
  std::uint32_t index = 0;

  /// Rank and suit, as in "10H" or "AS".
  [[nodiscard]] std::string name() const;
  friend bool operator==(card, card) = default;
};

enum class limbo_formula {
  top_24_bits,  ///< 0.99 * 2^24 / (the top 24 bits + 1)
  stake,        ///< 0.99 * 2^32 / (all 32 bits), as Stake's documentation has it
};

/// The most cards, rows of plinko or segments of a wheel.
inline constexpr std::uint32_t max_picks = 10'000;

// A function that takes a number throws std::invalid_argument, before drawing, if it is out of
// range. Each takes one word for every two values, rounded up.

/// The roll in hundredths, 0 to 10000.
[[nodiscard]] std::uint32_t dice(round_stream& stream);
/// The multiplier in hundredths, at least 100.
[[nodiscard]] std::uint64_t limbo(round_stream& stream,
                                  limbo_formula formula = limbo_formula::top_24_bits);
/// The pocket, 0 to 36.
[[nodiscard]] std::uint32_t roulette(round_stream& stream);
/// The segment, from 0.
[[nodiscard]] std::uint32_t wheel(round_stream& stream, std::uint32_t segments);
/// The ball's path: 'L' or 'R' for each row.
[[nodiscard]] std::string plinko(round_stream& stream, std::uint32_t rows);
/// The tiles of 1 to 24 mines, in the order drawn, on 25 tiles numbered from `first_tile` (0 or 1).
[[nodiscard]] std::vector<std::uint32_t> mines(round_stream& stream, std::uint32_t count,
                                               std::uint32_t first_tile = 0);
/// Ten numbers from 1 to 40, in the order drawn.
[[nodiscard]] std::vector<std::uint32_t> keno(round_stream& stream);
/// Cards from an endless shoe.
[[nodiscard]] std::vector<card> cards(round_stream& stream, std::uint32_t count);
/// Ten cards from one deck: the hand, then the replacements.
[[nodiscard]] std::vector<card> video_poker(round_stream& stream);

/// Hundredths as players see them: 2807 is "28.07" and 100 is "1.00".
[[nodiscard]] std::string two_decimals(std::uint64_t hundredths);

}  // namespace seedlot::secure::fair
