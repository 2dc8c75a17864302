#pragma once

#include <string>
#include <vector>

namespace seedlot::evidence {

/// The absolute path of the program beside the running one, or else on the PATH. Throws if there
/// is none.
[[nodiscard]] std::string find_program(const std::string& name);

/// Runs a program in `folder`, without a shell, with its standard output in a new file there.
/// Returns its exit status, or 128 plus the signal that ended it.
[[nodiscard]] int run_process(std::vector<std::string> arguments, const std::string& folder,
                              const std::string& output_file);

}  // namespace seedlot::evidence
