#include <seedlot/cli/output.hpp>

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

namespace seedlot::cli {

output::output(const std::string& path) {
  if (!path.empty() && path != "-") {
    namespace fs = std::filesystem;
    name_ = path;
    std::error_code missing;
    const fs::file_status status = fs::symlink_status(path, missing);
    const bool replaces = fs::is_regular_file(status);
    if (replaces && access(path.c_str(), W_OK) != 0) fail();
    if (replaces || !fs::exists(status)) {
      partial_path_ = fmt::format("{}.{}.partial", path, getpid());
    }
    file_ = partial_path_.empty() ? std::fopen(path.c_str(), "wb")
                                  : std::fopen(partial_path_.c_str(), "wbx");
    if (file_ == nullptr) fail();
    if (replaces) fs::permissions(partial_path_, status.permissions(), missing);
  }
  std::setvbuf(file_, nullptr, _IONBF, 0);
}

output::~output() {
  if (file_ == stdout) {
    std::fwrite(buffer_.get(), 1, used_, stdout);  // what came before an error is still shown
  } else if (file_ != nullptr) {
    std::fclose(file_);
  }
  if (!partial_path_.empty()) std::remove(partial_path_.c_str());
}

void output::write(std::string_view bytes) {
  if (bytes.size() < buffer_bytes) {
    commit(std::copy(bytes.begin(), bytes.end(), reserve(bytes.size())));
  } else {
    flush();
    write_through(bytes);
  }
}

void output::flush() { write_through({buffer_.get(), std::exchange(used_, 0)}); }

void output::finish() {
  flush();
  if (file_ == stdout) return;
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail();
  if (!partial_path_.empty() && std::rename(partial_path_.c_str(), name_.c_str()) != 0) fail();
  partial_path_.clear();
}

void output::write_through(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

void output::fail() const {
  if (errno == EPIPE) throw closed_pipe{};
  throw std::system_error(errno, std::generic_category(), "cannot write " + name_);
}

}  // namespace seedlot::cli
