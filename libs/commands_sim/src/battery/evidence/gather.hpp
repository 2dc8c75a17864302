#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "evidence/folder.hpp"
#include "evidence/plan.hpp"
#include "report_view.hpp"

namespace seedlot::commands::evidence {

/// From best to worst. `error` means that a step could not be completed.
enum class outcome { pass, fail, error };

[[nodiscard]] std::string_view name_of(outcome result);

struct item {
  std::string name;
  outcome result = outcome::error;
  std::string detail{};
  /// The file to read first.
  std::string file{};
};

struct record {
  std::vector<report::fact> facts;
  std::vector<item> items;
  std::vector<std::string> commands;
  std::vector<checksum> inputs;

  [[nodiscard]] outcome worst() const;
};

/// Runs each step once, whatever the earlier ones found, and fills the plan's folder.
[[nodiscard]] record gather(const plan& planned);

[[nodiscard]] report_view view_of(const record& gathered);

}  // namespace seedlot::commands::evidence
