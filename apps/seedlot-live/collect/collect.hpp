// The commands that collect data for a test lab.
#pragma once

#include <string>

#include <seedlot/cli/command.hpp>
#include <seedlot/secure/scheme.hpp>

namespace seedlot::app {

/// The option --scheme: which of the production sources the data comes from.
class source_option {
 public:
  void declare(cli::command& command, const std::string& help);
  /// Null for the generator.
  [[nodiscard]] const secure::scheme* scheme() const;

 private:
  std::string name_ = "generator";
};

void add_live_bytes(cli::command& program);
void add_live_draw(cli::command& program);

}  // namespace seedlot::app
