#pragma once

#include <string>

#include <seedlot/commands/command.hpp>
#include <seedlot/secure/scheme.hpp>

namespace seedlot::commands {

/// The option --scheme: which of the production sources the data comes from.
class source_option {
 public:
  void declare(command& subcommand, const std::string& help) {
    subcommand.choice("--scheme", name_, {"generator", "chacha20", "log"}, help);
  }

  /// Null for the generator.
  [[nodiscard]] const secure::scheme* scheme() const {
    if (name_ == "generator") return nullptr;
    return name_ == "log" ? &secure::logged() : &secure::chacha20();
  }

 private:
  std::string name_ = "generator";
};

}  // namespace seedlot::commands
