#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

#include <seedlot/core/below.hpp>
#include <seedlot/core/detail/distribution.hpp>

namespace seedlot {

namespace detail {
/// Writes `first + below(count)` for each word that is not rejected. A count of 0 is 2^64.
std::size_t bounded_values(word_span words, std::uint64_t first, std::uint64_t count,
                           integer_output out);
}  // namespace detail

/// A uniform integer in [a, b], without bias: `a + below(b - a + 1)`, or `a + word` over 64 bits.
/// Takes one word, and one more per rejection, whatever the width of `Int`.
template <integer Int = int>
class uniform_int_distribution : public detail::distribution<uniform_int_distribution<Int>, Int> {
 public:
  static constexpr bool draws_inline = true;

  constexpr uniform_int_distribution() : uniform_int_distribution(0) {}
  constexpr explicit uniform_int_distribution(Int a, Int b = std::numeric_limits<Int>::max())
      : a_(a), b_(b) {
    detail::require(a <= b, "uniform_int_distribution: the range is empty; a must not exceed b");
  }

  [[nodiscard]] constexpr Int a() const { return a_; }
  [[nodiscard]] constexpr Int b() const { return b_; }
  [[nodiscard]] constexpr Int min() const { return a_; }
  [[nodiscard]] constexpr Int max() const { return b_; }

  [[nodiscard]] constexpr Int draw(engine auto& source) const {
    const bool whole = sizeof(Int) == 8 && count() == 0;
    const std::uint64_t value = first() + (whole ? next_word(source) : below(source, count()));
    return static_cast<Int>(value);
  }
  std::size_t map_words(detail::word_span words, Int* out) const {
    return detail::bounded_values(words, first(), count(), detail::integer_output{out});
  }
  [[nodiscard]] detail::cheap_map as_cheap() const {
    using to = detail::cheap_map::to;
    if (sizeof(Int) < 4 || count() == 0 || count() >> 32 != 0) return {};
    return {.kind = sizeof(Int) == 4 ? to::int32 : to::int64, .first = first(), .count = count()};
  }

  bool operator==(const uniform_int_distribution&) const = default;

 private:
  [[nodiscard]] constexpr std::uint64_t first() const { return static_cast<std::uint64_t>(a_); }
  [[nodiscard]] constexpr std::uint64_t count() const {
    // In the type's own width, so that the compiler sees that a narrow type's count is never 0.
    const auto span =
        static_cast<std::make_unsigned_t<Int>>(static_cast<std::uint64_t>(b_) - first());
    return std::uint64_t{span} + 1;
  }

  Int a_;
  Int b_;
};

}  // namespace seedlot
