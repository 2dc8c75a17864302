#pragma once

#include <string>
#include <vector>

#include <seedlot/report/document.hpp>

namespace seedlot::evidence {

/// How seedlot-live makes and scales its numbers under one of its schemes, for a lab to read.
[[nodiscard]] std::string generator_description(const std::string& scheme);

/// The time, and the versions of seedlot and of what it runs on.
[[nodiscard]] report::fact_list surroundings();

}  // namespace seedlot::evidence
