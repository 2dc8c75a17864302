#include <seedlot/slots/rules.hpp>

#include <iterator>

namespace seedlot::slots {

std::uint64_t earned(const count_table& table, std::uint64_t count) {
  const auto above = table.upper_bound(count);
  return above == table.begin() ? 0 : std::prev(above)->second;
}

std::optional<symbol_id> rules::find(role wanted) const {
  for (std::size_t id = 0; id < symbols.size(); ++id) {
    if (symbols[id].role == wanted) return static_cast<symbol_id>(id);
  }
  return std::nullopt;
}

}  // namespace seedlot::slots
