#pragma once

#include <seedlot/slots/rules.hpp>

namespace seedlot::slots::detail {

/// Throws `rule_error` at the first contradiction or passed limit.
void check_rules(const rules& game);

}  // namespace seedlot::slots::detail
