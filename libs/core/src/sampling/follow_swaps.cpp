#include <bit>
#include <numeric>
#include <utility>

#include <seedlot/core/sample.hpp>

// Step i of Fisher-Yates takes what lies at its chosen place, and moves there what lies at the
// last place still in play, n - 1 - i. The three ways below differ only in how they hold the deck.

namespace seedlot::detail {
namespace {

/// Holds nothing: undoes the earlier steps, latest first, to find where each number began.
void follow_by_undoing(std::span<std::uint64_t> places, std::uint64_t n) {
  for (std::size_t i = places.size(); i-- > 1;) {
    std::uint64_t place = places[i];
    for (std::size_t step = i; step-- > 0;) place = place == places[step] ? n - 1 - step : place;
    places[i] = place;
  }
}

template <class Number>
void follow_in_deck(std::span<std::uint64_t> places, std::span<Number> deck) {
  std::iota(deck.begin(), deck.end(), Number{0});
  std::size_t left = deck.size();
  for (std::uint64_t& place : places) {
    place = std::exchange(deck[static_cast<std::size_t>(place)], deck[--left]);
  }
}

/// Holds the last k places in full, and the others that were chosen in a hash table.
void follow_in_table(std::span<std::uint64_t> places, std::uint64_t n) {
  struct moved {
    std::uint64_t place = ~0ULL;
    std::uint64_t number = 0;
  };
  const std::uint64_t first_of_last = n - places.size();
  std::vector<std::uint64_t> last(places.size());
  std::iota(last.begin(), last.end(), first_of_last);
  std::vector<moved> table(std::bit_ceil(2 * places.size()));
  const int shift = 64 - std::countr_zero(table.size());

  const auto number_at = [&](std::uint64_t place) -> std::uint64_t& {
    if (place >= first_of_last) return last[static_cast<std::size_t>(place - first_of_last)];
    for (auto slot = static_cast<std::size_t>(place * 0x9e3779b97f4a7c15 >> shift);; ++slot) {
      moved& entry = table[slot & (table.size() - 1)];
      if (entry.place == ~0ULL) entry = {place, place};
      if (entry.place == place) return entry.number;
    }
  };
  std::size_t left = last.size();
  for (std::uint64_t& place : places) place = std::exchange(number_at(place), last[--left]);
}

}  // namespace

void follow_swaps(std::span<std::uint64_t> places, std::uint64_t n) {
  const std::uint64_t k = places.size();
  if (k > 8 && n <= 256) {
    std::uint8_t deck[256];
    follow_in_deck(places, std::span(deck, static_cast<std::size_t>(n)));
  } else if (k <= 24) {
    follow_by_undoing(places, n);
  } else if (n / 12 <= k && n >> 32 == 0) {
    std::vector<std::uint32_t> deck(static_cast<std::size_t>(n));
    follow_in_deck(places, std::span(deck));
  } else {
    follow_in_table(places, n);
  }
}

}  // namespace seedlot::detail
