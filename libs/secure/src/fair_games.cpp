#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <seedlot/secure/fair_games.hpp>

namespace seedlot::secure::fair {
namespace {

constexpr std::uint32_t deck_size = 52;

void require_between(const char* what, std::uint32_t value, std::uint32_t low, std::uint32_t high) {
  if (value < low || value > high) {
    throw std::invalid_argument{std::string{what} + " must be from " + std::to_string(low) +
                                " to " + std::to_string(high) + ", not " + std::to_string(value)};
  }
}

/// `count` removals from the ordered list of `size` numbers that starts at `first`.
std::vector<std::uint32_t> removals(round_stream& stream, std::uint32_t first, std::uint32_t size,
                                    std::uint32_t count) {
  reader values{stream};
  std::vector<std::uint32_t> list(size);
  std::iota(list.begin(), list.end(), first);
  for (std::uint32_t taken = 0; taken < count; ++taken) {
    const auto rest = list.begin() + taken;
    const auto picked = rest + values.index(size - taken);
    std::rotate(rest, picked, picked + 1);
  }
  list.resize(count);
  return list;
}

}  // namespace

std::uint32_t reader::next() {
  if (low_half_) return *std::exchange(low_half_, std::nullopt);
  const std::uint64_t word = (*stream_)();
  low_half_ = static_cast<std::uint32_t>(word);
  return static_cast<std::uint32_t>(word >> 32U);
}

std::uint32_t reader::index(std::uint32_t n) {
  require_between("the number of choices", n, 1, std::numeric_limits<std::uint32_t>::max());
  return static_cast<std::uint32_t>(std::uint64_t{next()} * n >> 32U);
}

std::string card::name() const {
  constexpr std::array<std::string_view, 13> ranks{"2", "3",  "4", "5", "6", "7", "8",
                                                   "9", "10", "J", "Q", "K", "A"};
  constexpr std::string_view suits = "DHSC";
  require_between("a card's index", index, 0, deck_size - 1);
  return std::string{ranks.at(index / 4)} + suits[index % 4];
}

std::uint32_t dice(round_stream& stream) { return reader{stream}.index(10'001); }

std::uint64_t limbo(round_stream& stream, limbo_formula formula) {
  const std::uint32_t bits = reader{stream}.next();
  // In doubles and in this order, to round as players' verifiers do. Stake's formula has no value
  // for 0, which gets that of 1.
  const double odds = formula == limbo_formula::stake ? 1e8 / (std::max(bits, 1U) * 0x1p-32 * 1e8)
                                                      : 0x1p24 / ((bits >> 8U) + 1);
  const double hundredths = odds * 0.99 * 100;
  return std::max<std::uint64_t>(100, static_cast<std::uint64_t>(hundredths));
}

std::uint32_t roulette(round_stream& stream) { return reader{stream}.index(37); }

std::uint32_t wheel(round_stream& stream, std::uint32_t segments) {
  require_between("the number of segments", segments, 1, max_picks);
  return reader{stream}.index(segments);
}

std::string plinko(round_stream& stream, std::uint32_t rows) {
  require_between("the number of rows", rows, 1, max_picks);
  reader values{stream};
  std::string path(rows, 'L');
  for (char& turn : path) turn = values.index(2) == 0 ? 'L' : 'R';
  return path;
}

std::vector<std::uint32_t> mines(round_stream& stream, std::uint32_t count,
                                 std::uint32_t first_tile) {
  require_between("the number of mines", count, 1, 24);
  require_between("the first tile's number", first_tile, 0, 1);
  return removals(stream, first_tile, 25, count);
}

std::vector<std::uint32_t> keno(round_stream& stream) { return removals(stream, 1, 40, 10); }

std::vector<card> cards(round_stream& stream, std::uint32_t count) {
  require_between("the number of cards", count, 1, max_picks);
  reader values{stream};
  std::vector<card> dealt(count);
  for (card& next : dealt) next.index = values.index(deck_size);
  return dealt;
}

std::vector<card> video_poker(round_stream& stream) {
  std::vector<card> dealt;
  for (const std::uint32_t index : removals(stream, 0, deck_size, 10)) dealt.push_back({index});
  return dealt;
}

std::string two_decimals(std::uint64_t hundredths) {
  return std::to_string(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
}

}  // namespace seedlot::secure::fair
