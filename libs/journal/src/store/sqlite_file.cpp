#include "sqlite_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <map>
#include <mutex>

#include <fmt/format.h>

namespace seedlot::journal::detail {
namespace {

constexpr mode_t owner_only = S_IRUSR | S_IWUSR;

/// Made here so that it is never readable by others. SQLite gives its side files the same mode.
void create_private_file(const std::string& path) {
  const descriptor file{::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, owner_only)};
  if (file.get() < 0 && errno != EEXIST) fail_on_file("create", path);
}

/// A "file:" address, so that no path is taken for one of SQLite's special names.
std::string file_address(const std::string& absolute_path) {
  std::string address = "file://";
  for (const char letter : absolute_path) {
    const bool special = letter == '%' || letter == '?' || letter == '#';
    address += special ? fmt::format("%{:02x}", static_cast<int>(letter)) : std::string{letter};
  }
  return address;
}

bool has_log(const std::string& path) { return ::access((path + "-wal").c_str(), F_OK) == 0; }

bool may_write(const std::string& absolute_path) {
  const std::string folder = absolute_path.substr(0, absolute_path.rfind('/') + 1);
  return ::access(absolute_path.c_str(), W_OK) == 0 && ::access(folder.c_str(), W_OK) == 0;
}

/// The process that opened each connection. SQLite maps the log's index once for each file and
/// process. A new connection of a forked child would get its parent's, which may be deleted by
/// then.
struct open_files {
  std::mutex mutex;
  std::multimap<std::pair<dev_t, ino_t>, pid_t> openers;

  static open_files& known() {
    static auto* const files = new open_files;  // never destroyed, since a static dealer needs it
    return *files;
  }
};

}  // namespace

void fail_on_file(std::string_view action, const std::string& path) {
  const std::error_code cause{errno, std::generic_category()};
  throw store_error{static_cast<std::errc>(cause.value()),
                    fmt::format("cannot {} the journal {}: {}", action, path, cause.message())};
}

// https://sqlite.org/fileformat.html#file_format_version_numbers
bool expects_log(const descriptor& file) noexcept { return file.byte_at(18) == 2; }

sqlite_file::sqlite_file(std::string path, access mode) : path_{std::move(path)} {
  if (mode == access::create) create_private_file(path_);
  const std::unique_ptr<char, void (*)(void*)> real{::realpath(path_.c_str(), nullptr), std::free};
  if (!real || ::stat(real.get(), &status_) != 0) {
    if (errno != ENOENT) fail_on_file("open", path_);
    throw std::invalid_argument{fmt::format("there is no journal at {}: no such file", path_)};
  }
  if (!S_ISREG(status_.st_mode)) {
    throw std::invalid_argument{fmt::format("{} is not a file, so not a journal", path_)};
  }
  real_path_ = real.get();
  address_ = file_address(real_path_);
  require_own_log();
  if (mode != access::read) require_write_access();

  // A read-only connection would leave new side files behind, or fail where it cannot make them.
  // So it serves only when they exist. Otherwise no writer is connected and the file is complete.
  if (mode == access::read && has_log(real_path_)) {
    address_ += "?mode=ro";
  } else if (mode == access::read && !may_write(real_path_)) {
    address_ += "?immutable=1";
    unlocked_ = true;
  }

  open_files& files = open_files::known();
  const std::lock_guard lock{files.mutex};
  const auto other = files.openers.find({status_.st_dev, status_.st_ino});
  if (other != files.openers.end() && other->second != ::getpid()) {
    throw std::logic_error{
        fmt::format("the journal {} was open when this process was forked, so SQLite cannot use "
                    "it here; open it only after the fork, or close it before",
                    path_)};
  }
  files.openers.insert({{status_.st_dev, status_.st_ino}, ::getpid()});
}

sqlite_file::~sqlite_file() {
  open_files& files = open_files::known();
  const std::lock_guard lock{files.mutex};
  files.openers.erase(files.openers.find({status_.st_dev, status_.st_ino}));
}

void sqlite_file::require_own_log() const {
  struct stat log {};
  if (::stat((real_path_ + "-wal").c_str(), &log) != 0 || log.st_size == 0) return;
  const descriptor file{::open(real_path_.c_str(), O_RDONLY | O_CLOEXEC)};
  if (file.get() < 0 || expects_log(file)) return;
  throw overwritten{std::errc::io_error,
                    fmt::format("the log {0}-wal belongs to a file that {0} has replaced; stop "
                                "every dealer, and move {0}-wal and {0}-shm away",
                                path_)};
}

// SQLite would open it for reading instead. It gives side files the mode that the journal has when
// they are made, and they stay so.
void sqlite_file::require_write_access() const {
  if (::faccessat(AT_FDCWD, real_path_.c_str(), W_OK, AT_EACCESS) != 0) {
    fail_on_file("write to", path_);
  }
  for (const char* suffix : sqlite_suffixes) {
    const std::string part = real_path_ + suffix;
    if (::faccessat(AT_FDCWD, part.c_str(), W_OK, AT_EACCESS) == 0 || errno != EACCES) continue;
    if (::chmod(part.c_str(), status_.st_mode & ALLPERMS) != 0) fail_on_file("write to", part);
  }
}

void sqlite_file::keep_from_others() const {
  for (const char* suffix : sqlite_suffixes) {
    const std::string part = real_path_ + suffix;
    struct stat now {};
    if (::stat(part.c_str(), &now) != 0 || (now.st_mode & S_IRWXO) == 0) continue;
    if (::chmod(part.c_str(), now.st_mode & (S_IRWXU | S_IRWXG)) != 0) {
      fail_on_file("keep everyone from reading the secrets in", part);
    }
  }
}

void sqlite_file::make_private() const {
  if (::chmod(real_path_.c_str(), owner_only) != 0) fail_on_file("restrict access to", path_);
}

void sqlite_file::confirm_reading() const {
  if (!unlocked_) return;
#ifdef __APPLE__
  constexpr auto changed = &stat::st_mtimespec;
#else
  constexpr auto changed = &stat::st_mtim;
#endif
  struct stat now {};
  if (has_log(real_path_) || ::stat(real_path_.c_str(), &now) != 0 ||
      (now.*changed).tv_sec != (status_.*changed).tv_sec ||
      (now.*changed).tv_nsec != (status_.*changed).tv_nsec) {
    throw store_error{std::errc::device_or_resource_busy,
                      fmt::format("a dealer opened the journal {} while it was being read without "
                                  "write access, and so without locks; open it again",
                                  path_)};
  }
}

}  // namespace seedlot::journal::detail
