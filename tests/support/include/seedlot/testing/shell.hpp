#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace seedlot::testing {

struct run_result {
  int status = 0;  // 128 + the signal if one ended it
  std::string out;
  std::string err;
};

/// Runs a command in bash with pipefail, both programs on the PATH and no standard input.
run_result run(const std::string& command);

/// `text` as one word of a command.
std::string shell_word(std::string_view text);

std::string read_file(const std::string& path);

/// A new folder, removed with its contents at the end.
class scratch_folder {
 public:
  scratch_folder();
  scratch_folder(const scratch_folder&) = delete;
  scratch_folder& operator=(const scratch_folder&) = delete;
  ~scratch_folder();

  [[nodiscard]] const std::string& path() const { return path_; }
  /// The path of a file in it.
  [[nodiscard]] std::string operator/(std::string_view name) const;
  /// Writes a file in it and returns its path.
  std::string write(std::string_view name, std::string_view contents) const;
  /// Runs a command from inside it.
  run_result run(const std::string& command) const;

 private:
  std::string path_;
};

/// The project's root and its build folder.
std::string source_folder();
std::string build_folder();
/// The folder of outside data beside the project, if there is one.
std::optional<std::string> shared_folder();

}  // namespace seedlot::testing
