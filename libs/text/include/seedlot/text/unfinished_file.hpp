#pragma once

#include <string>

namespace seedlot::text {

/// The name of a file that is being written, and is to be renamed when it is complete. Whatever
/// still has the name is removed at the end, or by `remove_unfinished_files`.
class unfinished_file {
 public:
  explicit unfinished_file(std::string path);
  unfinished_file(const unfinished_file&) = delete;
  unfinished_file& operator=(const unfinished_file&) = delete;
  ~unfinished_file();

  [[nodiscard]] const std::string& path() const noexcept { return path_; }

 private:
  std::string path_;
};

/// Removes up to 16 of them. For a signal handler that ends the program.
void remove_unfinished_files() noexcept;

}  // namespace seedlot::text
