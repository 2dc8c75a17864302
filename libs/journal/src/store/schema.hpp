#pragma once

#include "database.hpp"

namespace seedlot::journal::detail {

/// Makes sure that there is a journal of our format, creating one only under `access::create`.
/// Throws std::invalid_argument otherwise, before anything is written.
void attach_journal(database& sql, access mode);

}  // namespace seedlot::journal::detail
