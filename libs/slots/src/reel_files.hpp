// Reel strips and weights as spreadsheets save them: a column per reel, or a row per reel.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "reel_sheet.hpp"
#include "symbol_names.hpp"

namespace seedlot::slots::detail {

/// A list of numbers for each reel.
using reel_columns = std::vector<std::vector<std::uint64_t>>;

/// The whole of a file of at most `max_file_bytes`.
[[nodiscard]] std::string read_game_part(const std::string& path);

/// Symbol ids. Rows at the top that hold no declared symbol are titles or headers.
/// `shape` helps to tell the layout, and learns it for the game's other files.
[[nodiscard]] reel_columns read_reel_file(const std::string& path, const symbol_names& names,
                                          sheet_shape& shape);

/// Whole numbers. Rows at the top that hold no number are titles or headers.
[[nodiscard]] reel_columns read_weight_file(const std::string& path, sheet_shape shape);

}  // namespace seedlot::slots::detail
