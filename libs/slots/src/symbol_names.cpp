#include "symbol_names.hpp"

#include <fmt/format.h>

namespace seedlot::slots::detail {

symbol_names::symbol_names(const std::vector<symbol>& symbols) {
  for (std::size_t id = 0; id < symbols.size(); ++id) {
    exact_.emplace(symbols[id].name, static_cast<symbol_id>(id));
    folded_.emplace(ascii_lower(symbols[id].name), static_cast<symbol_id>(id));
  }
}

std::optional<symbol_id> symbol_names::find(std::string_view name) const {
  if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
  const std::string lower = ascii_lower(name);
  if (folded_.count(lower) == 1) return folded_.find(lower)->second;
  return std::nullopt;
}

std::string symbol_names::unknown(std::string_view name) const {
  std::string declared;
  for (const auto& entry : exact_) (declared += declared.empty() ? "" : ", ") += entry.first;
  return fmt::format(
      "\"{}\" is not a declared symbol ({}); mend its spelling, give it a row in [pays], or list "
      "it in `blanks`",
      name.substr(0, 80), declared);
}

}  // namespace seedlot::slots::detail
