#include <seedlot/text/output.hpp>

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <system_error>

namespace seedlot::text {
namespace {

namespace fs = std::filesystem;

bool is_sqlite_file(const std::string& path) {
  constexpr std::string_view magic{"SQLite format 3\0", 16};
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return false;
  std::string start(magic.size(), ' ');
  std::ifstream{path, std::ios::binary}.read(start.data(), magic.size());
  return start == magic;
}

/// A journal's newest rounds are in the files that SQLite keeps beside it.
bool belongs_to_journal(const std::string& path) {
  std::error_code unreachable;
  const std::string file = fs::weakly_canonical(path, unreachable).string();
  for (const std::string_view suffix : {"", "-wal", "-shm", "-journal"}) {
    if (file.ends_with(suffix) && is_sqlite_file(file.substr(0, file.size() - suffix.size()))) {
      return true;
    }
  }
  return false;
}

void refuse_to_destroy(const std::string& path, const std::vector<std::string>& inputs) {
  if (belongs_to_journal(path)) {
    throw std::invalid_argument(
        path + " belongs to a journal; write to another file, and not to the journal itself");
  }
  std::error_code missing;
  for (const std::string& input : inputs) {
    if (fs::is_regular_file(path, missing) &&
        fs::equivalent(path, input == "-" ? "/dev/stdin" : input, missing)) {
      throw std::invalid_argument(path + " is an input of this command; write to another file");
    }
  }
}

}  // namespace

output::output(const std::string& path, const std::vector<std::string>& inputs) {
  if (!path.empty() && path != "-") {
    refuse_to_destroy(path, inputs);
    open(path);
  }
  std::setvbuf(file_, nullptr, _IONBF, 0);
}

void output::open(const std::string& path) {
  name_ = path;
  std::error_code missing;
  const fs::file_status status = fs::symlink_status(path, missing);
  const bool replaces = fs::is_regular_file(status);
  if (replaces && access(path.c_str(), W_OK) != 0) fail();
  const bool is_renamed = replaces || !fs::exists(status);
  const std::string written = is_renamed ? fmt::format("{}.{}.partial", path, getpid()) : path;
  file_ = std::fopen(written.c_str(), is_renamed ? "wbx" : "wb");
  if (file_ == nullptr) fail();
  if (is_renamed) partial_.emplace(written);
  if (replaces) fs::permissions(written, status.permissions(), missing);
}

output::~output() {
  if (file_ == stdout) {
    std::fwrite(buffer_.get(), 1, used_, stdout);  // what came before an error is still shown
  } else if (file_ != nullptr) {
    std::fclose(file_);
  }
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
  if (partial_ && std::rename(partial_->path().c_str(), name_.c_str()) != 0) fail();
  partial_.reset();
}

void output::write_through(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

void output::fail() const {
  if (errno == EPIPE) throw closed_pipe{};
  throw std::system_error(errno, std::generic_category(), "cannot write " + name_);
}

}  // namespace seedlot::text
