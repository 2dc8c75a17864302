#pragma once

#include <vector>

#include <seedlot/core/catalog.hpp>

namespace seedlot::catalog {

// Each family of distributions registers its members in one of these.
std::vector<entry> inline_entries();
std::vector<entry> continuous_entries();
std::vector<entry> counting_entries();
std::vector<entry> multivariate_entries();

}  // namespace seedlot::catalog
