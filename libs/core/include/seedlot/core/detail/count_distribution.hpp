#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include <seedlot/core/detail/distribution.hpp>
#include <seedlot/core/detail/refuse.hpp>

namespace seedlot::detail {

/// No count, as a parameter or as a result, exceeds this.
inline constexpr std::uint64_t greatest_count = ~0ULL >> 1;

/// A negative count becomes one above `greatest_count`, and so is refused with it.
constexpr std::uint64_t as_count(integer auto count) { return static_cast<std::uint64_t>(count); }

/// What `for_fill` returns: a law with its table.
template <integer Int, class Law, class Table>
struct tabled_counts {
  using result_type = Int;

  std::size_t map_words(word_span words, Int* out) const {
    law.values(words, integer_output{out}, table);
    return words.size();
  }

  Law law;
  Table table;
};

/// A whole-valued distribution that is a function of one word.
///
/// `Law` checks and holds the parameters, and has `==`, `std::uint64_t value(word) const` and
/// `void values(word_span, integer_output) const`. If a table speeds up its fills, it also has
/// `table_for(draws)`, whose result `values` takes as a third argument. `Self` adds a constructor
/// and the accessors, and hides `min` or `max` where the support is narrower.
template <class Self, integer Int, class Law>
class count_distribution : public distribution<Self, Int> {
 public:
  [[nodiscard]] Int min() const { return 0; }
  [[nodiscard]] Int max() const { return std::numeric_limits<Int>::max(); }

  [[nodiscard]] Int draw(engine auto& source) const {
    return static_cast<Int>(law_.value(next_word(source)));
  }
  std::size_t map_words(word_span words, Int* out) const {
    law_.values(words, integer_output{out});
    return words.size();
  }
  [[nodiscard]] auto for_fill(std::size_t draws) const {
    if constexpr (requires { law_.table_for(draws); }) {
      using table = decltype(law_.table_for(draws));
      return tabled_counts<Int, Law, table>{law_, law_.table_for(draws)};
    } else {
      return this->self();
    }
  }

  bool operator==(const count_distribution&) const = default;

 protected:
  template <class... Parameters>
  explicit count_distribution(std::in_place_t /*tag*/, Parameters... parameters)
      : law_(parameters...) {}
  [[nodiscard]] const Law& law() const { return law_; }

  /// For a law with no upper end, which knows the `greatest` value that it will ever draw.
  void check_room(const char* message) const {
    require(law_.greatest <= as_count(std::numeric_limits<Int>::max()), message);
  }

 private:
  Law law_;
};

}  // namespace seedlot::detail
