// Reel strips and weights as spreadsheets save them: a column per reel, a row per stop.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "symbol_names.hpp"

namespace seedlot::slots::detail {

/// A list of numbers for each reel.
using reel_columns = std::vector<std::vector<std::uint64_t>>;

/// The whole of a file of at most `max_file_bytes`.
[[nodiscard]] std::string read_game_part(const std::string& path);

/// Symbol ids. Rows at the top that hold no declared symbol are titles or headers.
[[nodiscard]] reel_columns read_reel_file(const std::string& path, const symbol_names& names);

/// Whole numbers. Rows at the top that hold no number are titles or headers.
[[nodiscard]] reel_columns read_weight_file(const std::string& path);

}  // namespace seedlot::slots::detail
