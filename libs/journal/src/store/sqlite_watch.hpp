#pragma once

#include <sys/stat.h>

#include <array>
#include <string>

#include "sqlite_file.hpp"

namespace seedlot::journal::detail {

/// A writer's watch over its three files. SQLite goes on writing to one that has been deleted,
/// emptied or overwritten, and reports commits that the next process will not find.
class sqlite_watch {
 public:
  /// The connection must have opened the log.
  explicit sqlite_watch(const sqlite_file& file);

  /// Throws `store_error` unless the files are the same ones, and still a journal and its log.
  /// Takes away any access that everyone has been given.
  void confirm();

  /// Whether `confirm` has seen the journal's file shrink since the last call. VACUUM does that,
  /// and so does copying an older file over it.
  [[nodiscard]] bool shrank() noexcept { return std::exchange(shrank_, false); }

 private:
  struct watched {
    std::string path;
    struct stat status {};
  };

  const sqlite_file* file_;
  descriptor journal_;
  descriptor log_;
  /// In the order of `sqlite_suffixes`.
  std::array<watched, 3> parts_;
  bool shrank_ = false;
};

}  // namespace seedlot::journal::detail
