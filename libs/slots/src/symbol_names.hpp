// Finds declared symbols by the names that reels give them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/core/detail/ascii.hpp>
#include <seedlot/slots/rules.hpp>

namespace seedlot::slots::detail {

using seedlot::detail::ascii_lower;

class symbol_names {
 public:
  explicit symbol_names(const std::vector<symbol>& symbols);

  /// The symbol of just that name, or else the only one that differs from it in letter case alone.
  [[nodiscard]] std::optional<symbol_id> find(std::string_view name) const;

  /// Why `find` failed, and what would be right.
  [[nodiscard]] std::string unknown(std::string_view name) const;

 private:
  std::map<std::string, symbol_id, std::less<>> exact_;
  std::multimap<std::string, symbol_id> folded_;
};

}  // namespace seedlot::slots::detail
