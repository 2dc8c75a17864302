// What ids, names and sizes the journal accepts, and the ids that it keeps for itself.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <seedlot/journal/export.hpp>

namespace seedlot::journal::detail {

// Each throws std::invalid_argument, calling the value `what`.
void check_size(std::string_view bytes, std::size_t limit, std::string_view what);
void check_filled(std::string_view bytes, std::size_t limit, std::string_view what);
void check_name(std::string_view name, std::string_view what);
void check_round_id(std::string_view id);

/// The id of the entries about the server seed with this commitment.
std::string seed_id(std::string_view commitment);
/// The id of the definition of the game with this version.
std::string definition_id(std::string_view version);

}  // namespace seedlot::journal::detail
