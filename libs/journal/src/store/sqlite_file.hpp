#pragma once

#include <sys/stat.h>

#include <array>
#include <string>

#include "database.hpp"
#include "descriptor.hpp"

namespace seedlot::journal::detail {

/// After a journal's path: for itself, its log, and the log's index.
inline constexpr std::array<const char*, 3> sqlite_suffixes{"", "-wal", "-shm"};

/// Another file has been copied over the journal's, so the log no longer belongs to it.
class overwritten : public store_error {
 public:
  using store_error::store_error;
};

/// Throws `store_error` for `errno`.
[[noreturn]] void fail_on_file(std::string_view action, const std::string& path);

/// Whether the file's header says that it is kept with a write-ahead log.
[[nodiscard]] bool expects_log(const descriptor& file) noexcept;

/// The file behind an SQLite journal, for as long as a connection to it is open.
class sqlite_file {
 public:
  /// Throws std::invalid_argument if there is no such file, and std::logic_error if this process
  /// has inherited a connection to it.
  sqlite_file(std::string path, access mode);
  sqlite_file(const sqlite_file&) = delete;
  sqlite_file& operator=(const sqlite_file&) = delete;
  ~sqlite_file();

  /// As the user gave it.
  [[nodiscard]] const std::string& path() const noexcept { return path_; }
  /// Without symbolic links. SQLite keeps its side files beside this one.
  [[nodiscard]] const std::string& real_path() const noexcept { return real_path_; }
  [[nodiscard]] ino_t inode() const noexcept { return status_.st_ino; }
  /// What to give to sqlite3_open_v2.
  [[nodiscard]] const std::string& address() const noexcept { return address_; }

  void make_private() const;
  /// Takes away the access that everyone has to it and its side files, and leaves a group's.
  void keep_from_others() const;

  /// A reader who may not write takes no locks, so what it read holds only if the file stood
  /// still. Throws `store_error` if it did not.
  void confirm_reading() const;

 private:
  void require_own_log() const;
  void require_write_access() const;

  std::string path_;
  std::string real_path_;
  std::string address_;
  struct stat status_ {};
  bool unlocked_ = false;
};

}  // namespace seedlot::journal::detail
