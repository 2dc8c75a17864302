// A result as a player types or pastes it, held against the one that was computed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedlot::secure::fair {

enum class result_kind {
  numbers,      ///< With or without trailing zeros and a multiplier's "x".
  number_set,   ///< The same in any order, as for keno and mines.
  plinko_path,  ///< L and R, or the bucket: the number of Rs.
  cards,        ///< Such as "10D", "Td", "A♠", "A-spade" or "ace of spades".
};

/// The values in a result, which are parted by spaces, commas, semicolons, quotes or brackets.
[[nodiscard]] std::vector<std::string_view> values_in(std::string_view result);

/// The first difference in words, or nothing if the claim holds. Letter case does not matter.
/// A claim that cannot be read, or has another number of values, is no evidence against the
/// operator: it throws std::invalid_argument.
[[nodiscard]] std::optional<std::string> first_difference(result_kind kind,
                                                          std::string_view claimed,
                                                          std::string_view computed);

}  // namespace seedlot::secure::fair
