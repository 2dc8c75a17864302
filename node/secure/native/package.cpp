#include <secure/native/live.hpp>
#include <seedlot/journal/errors.hpp>
#include <seedlot/secure/entropy.hpp>

namespace seedlot::node {

const bool is_live = true;

functions package_functions() {
  functions all;
  for (const auto list :
       {origin_functions, game_functions, dealer_functions, record_functions, fair_functions}) {
    for (const function& each : list()) all.push_back(each);
  }
  return all;
}

const char* error_code(const std::exception& failure) noexcept {
  if (dynamic_cast<const journal::conflict*>(&failure)) return "SEEDLOT_CONFLICT";
  if (dynamic_cast<const journal::store_error*>(&failure)) return "SEEDLOT_STORE";
  if (dynamic_cast<const secure::entropy_error*>(&failure)) return "SEEDLOT_ENTROPY";
  if (dynamic_cast<const std::system_error*>(&failure)) return "SEEDLOT_SYSTEM";
  return nullptr;
}

}  // namespace seedlot::node
