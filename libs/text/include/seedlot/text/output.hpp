#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <seedlot/text/unfinished_file.hpp>

namespace seedlot::text {

/// Thrown when the reader has gone away. The program then ends quietly.
struct closed_pipe {};

/// Buffered standard output, or a file. A failed write throws std::system_error or `closed_pipe`.
///
/// Call `finish` at the end. A regular file is written under another name until then, so a failed
/// or refused command leaves the earlier file of that name as it was.
class output {
 public:
  static constexpr std::size_t buffer_bytes = 1 << 16;

  /// An empty path or "-" is standard output. Throws std::invalid_argument if the path leads to
  /// one of `inputs`, where "-" is standard input, or to a file of any SQLite journal.
  explicit output(const std::string& path = "", const std::vector<std::string>& inputs = {});
  output(const output&) = delete;
  output& operator=(const output&) = delete;
  ~output();

  void write(std::string_view bytes);
  template <class... Arguments>
  void print(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    write(fmt::format(format, std::forward<Arguments>(arguments)...));
  }

  /// Room for up to `bytes`, at most `buffer_bytes`. Pass the end of what was written to `commit`.
  [[nodiscard]] char* reserve(std::size_t bytes) {
    if (buffer_bytes - used_ < bytes) flush();
    return buffer_.get() + used_;
  }
  void commit(const char* end) { used_ = static_cast<std::size_t>(end - buffer_.get()); }

  /// Hands what is buffered to the system.
  void flush();
  void finish();

 private:
  void open(const std::string& path);
  void write_through(std::string_view bytes);
  [[noreturn]] void fail() const;

  std::unique_ptr<char[]> buffer_{new char[buffer_bytes]};
  std::size_t used_ = 0;
  std::FILE* file_ = stdout;
  std::string name_ = "standard output";
  std::optional<unfinished_file> partial_;
};

}  // namespace seedlot::text
