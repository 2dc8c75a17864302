#include <seedlot/sim/engines.hpp>

#include <string>

#include <seedlot/core/detail/ascii.hpp>

namespace seedlot::sim {

std::string_view engine_name(std::string_view typed) {
  std::string plain = seedlot::detail::ascii_lower(typed);
  for (char& c : plain) {
    if (c == '*') c = 's';
    if (c == '+') c = 'p';
  }
  if (plain == rng::name) return engine_names.front();
  std::string choices;
  for (const std::string_view name : engine_names) {
    if (plain == name) return name;
    choices.append(choices.empty() ? "" : ", ").append(name);
  }
  seedlot::detail::refuse(
      ("there is no engine '" + std::string(typed) + "'; choose from " + choices).c_str());
}

}  // namespace seedlot::sim
