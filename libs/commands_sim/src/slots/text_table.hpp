// Figures laid out for a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace seedlot::commands {

using fact_list = std::vector<std::pair<std::string, std::string>>;

/// The first row holds the titles. Every column but the first is numbers.
using figure_table = std::vector<std::vector<std::string>>;

[[nodiscard]] std::string facts_text(const fact_list& facts);

/// Starts with an empty line; is empty if there are only titles.
[[nodiscard]] std::string table_text(const figure_table& table);

/// With a comma between thousands.
[[nodiscard]] std::string grouped(std::string digits);
[[nodiscard]] std::string grouped(std::uint64_t number);

}  // namespace seedlot::commands
