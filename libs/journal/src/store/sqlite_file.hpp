#pragma once

#include <sys/stat.h>

#include <mutex>
#include <string>

#include "database.hpp"

namespace seedlot::journal::detail {

/// The file behind an SQLite journal, for as long as a connection to it is open.
class sqlite_file {
 public:
  /// Hold this from before construction until SQLite has opened the file. Creating a file closes
  /// it once, and that drops every lock that the process has taken on it meanwhile.
  [[nodiscard]] static std::unique_lock<std::mutex> lock_for_opening();

  /// Throws std::invalid_argument if there is no such file, and std::logic_error if this process
  /// has inherited a connection to it.
  sqlite_file(std::string path, access mode);
  sqlite_file(const sqlite_file&) = delete;
  sqlite_file& operator=(const sqlite_file&) = delete;
  ~sqlite_file();

  /// As the user gave it.
  [[nodiscard]] const std::string& path() const noexcept { return path_; }
  /// What to give to sqlite3_open_v2.
  [[nodiscard]] const std::string& address() const noexcept { return address_; }

  void make_private() const;

  /// A reader who may not write takes no locks, so what it read holds only if the file stood
  /// still. Throws `store_error` if it did not.
  void confirm_reading() const;

 private:
  std::string path_;
  /// Without symbolic links. SQLite keeps its side files beside this one.
  std::string real_path_;
  std::string address_;
  struct stat status_ {};
  bool unlocked_ = false;
};

}  // namespace seedlot::journal::detail
