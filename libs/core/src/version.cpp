#include <seedlot/core/version.hpp>

namespace seedlot {

std::string_view version() { return SEEDLOT_VERSION; }

}  // namespace seedlot
