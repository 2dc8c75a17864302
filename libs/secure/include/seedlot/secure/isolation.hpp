// The last layer of isolation: looking for simulation engines in a finished binary.
#pragma once

#include <string>
#include <vector>

namespace seedlot::secure {

/// The names, sorted, of the simulation engines whose markers are in the file at `path`. Libraries
/// that the file loads are not opened. Takes constant memory.
///
/// An empty answer is given only for an executable or a shared library. For any other file without
/// a marker, where one could be hidden (an archive, an object compiled for link-time optimisation,
/// a script), it throws std::invalid_argument. Throws std::system_error if reading fails.
[[nodiscard]] std::vector<std::string> simulation_engines_in(const std::string& path);

}  // namespace seedlot::secure
