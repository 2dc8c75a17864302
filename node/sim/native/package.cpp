#include <system_error>

#include <sim/native/sim.hpp>

namespace seedlot::node {

const bool is_live = false;

functions package_functions() {
  functions all = engine_functions();
  for (const function& each : simulation_functions()) all.push_back(each);
  return all;
}

const char* error_code(const std::exception& failure) noexcept {
  return dynamic_cast<const std::system_error*>(&failure) != nullptr ? "SEEDLOT_SYSTEM" : nullptr;
}

}  // namespace seedlot::node
