#pragma once

#include <memory>
#include <optional>
#include <string>

#include "database.hpp"
#include "libpq.hpp"

namespace seedlot::journal::detail {

using pq_connection = std::unique_ptr<PGconn, void (*)(PGconn*)>;

/// A connection, whose status tells whether it succeeded. Throws std::invalid_argument for an
/// address of which libpq's messages might quote a password.
[[nodiscard]] pq_connection connect_to_postgresql(const std::string& address, access mode);

/// The search_path that a connection's `options` set, if any.
[[nodiscard]] std::optional<std::string> search_path_in(std::string_view options);

}  // namespace seedlot::journal::detail
