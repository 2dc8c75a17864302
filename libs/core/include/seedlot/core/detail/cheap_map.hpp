#pragma once

#include <cstddef>
#include <cstdint>

namespace seedlot::detail {

/// Describes a map from a word to a draw that costs little more than storing the word, so that an
/// engine gains by applying it in its own loop. A mapper that is one returns it from `as_cheap()`.
struct cheap_map {
  enum class to { nothing, unit_double, scaled_double, unit_float, float_pair, coin, int32, int64 };

  to kind = to::nothing;
  double a = 0;  ///< `scaled_double` is in [a, b), both of them safe terms.
  double b = 0;
  std::uint64_t first = 0;  ///< An integer is `first + below(count)`, with a count below 2^32.
  std::uint64_t count = 0;  ///< A coin is true for so many of the 2^53 units.
};

template <class Mapper>
constexpr cheap_map cheap_map_of([[maybe_unused]] const Mapper& law) {
  if constexpr (requires { law.as_cheap(); }) {
    return law.as_cheap();
  } else {
    return {};
  }
}

/// Writes the draws of up to `words` words, none of them rejected, and returns how many it took.
/// The places of the other draws may be overwritten. An engine that can do this overloads the
/// function; a class derived from one, whose words may differ, gets this template.
template <class Engine>
constexpr std::size_t fill_fused(Engine& /*source*/, const cheap_map& /*map*/,
                                 std::size_t /*words*/, void* /*out*/) {
  return 0;
}

}  // namespace seedlot::detail
