#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <string>

namespace seedlot::text {

/// A file opened for reading as bytes, or standard input if the path is "-".
/// Throws std::system_error, naming the file.
class input {
 public:
  explicit input(const std::string& path);

  [[nodiscard]] std::istream& stream() const { return *stream_; }
  /// The path, or "standard input".
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Reads until `bytes` are in or the input ends, and returns how many came.
  std::size_t read(char* to, std::size_t bytes);
  /// The rest of the input. It stops soon after `limit` bytes, so more than that means too long.
  [[nodiscard]] std::string read_all(std::size_t limit = SIZE_MAX);

 private:
  std::string name_;
  std::unique_ptr<std::istream> stream_;
};

}  // namespace seedlot::text
