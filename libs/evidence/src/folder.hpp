#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <seedlot/evidence.hpp>

namespace seedlot::evidence {

/// Throws std::system_error if the file cannot be read.
[[nodiscard]] std::string sha256_of_file(const std::string& path);
/// The lines that `sha256sum --check` reads.
[[nodiscard]] std::string checksum_lines(const std::vector<checksum>& checksums);

/// A folder that is filled once.
class new_folder {
 public:
  /// Throws if it already holds anything, so that a second try never replaces a first.
  explicit new_folder(std::string path);

  [[nodiscard]] std::string path_of(const std::string& file) const { return path_ + '/' + file; }
  void write(const std::string& file, std::string_view contents) const;
  /// Runs a program here, notes its command line, and returns its exit status.
  int run(const std::vector<std::string>& arguments, const std::string& output_file);

  [[nodiscard]] const std::vector<std::string>& commands() const { return commands_; }
  /// The names of the files here, in order.
  [[nodiscard]] std::vector<std::string> files() const;

 private:
  std::string path_;
  std::vector<std::string> commands_;
};

}  // namespace seedlot::evidence
