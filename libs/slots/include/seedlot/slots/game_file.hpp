// Reading and writing the TOML game file.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/slots/game.hpp>

namespace seedlot::slots {

/// The newest value of the file's optional `format` key that this version reads.
inline constexpr int game_format = 1;

/// The most that a game file, or a CSV that it names, may hold.
inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20;

/// Reads a game file and the CSV files beside it. Throws `std::invalid_argument` with the file,
/// line and cause of a mistake, and `std::system_error` if a file cannot be read.
[[nodiscard]] game load_game(const std::string& path);

/// The same, and appends the path of the game file and of each CSV that it names, once each.
[[nodiscard]] game load_game(const std::string& path, std::vector<std::string>& files_read);

/// Reads a game whose reels are inline, and opens no file. `origin` names the text in messages.
[[nodiscard]] game parse_game(std::string_view text, const std::string& origin = "game");

/// The rules as a self-contained game file, one top-level key a line, which `parse_game` reads
/// back. Comments, layout, the order of keys and spelt-out defaults leave no trace in it, and its
/// bytes are fixed for a `game_format`. Its SHA-256 is the game's hash.
[[nodiscard]] std::string canonical_text(const game& written);

}  // namespace seedlot::slots
