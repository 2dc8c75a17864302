#include "sqlite_watch.hpp"

#include <fcntl.h>

#include <fmt/format.h>

namespace seedlot::journal::detail {

sqlite_watch::sqlite_watch(const sqlite_file& file)
    : file_{&file},
      journal_{::open(file.real_path().c_str(), O_RDONLY | O_CLOEXEC)},
      log_{::open((file.real_path() + "-wal").c_str(), O_RDONLY | O_CLOEXEC)} {
  if (journal_.get() < 0 || log_.get() < 0) fail_on_file("watch", file.path());
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    watched& part = parts_[i];
    part.path = file.real_path() + sqlite_suffixes[i];
    if (::stat(part.path.c_str(), &part.status) != 0) fail_on_file("watch", part.path);
  }
  parts_[0].status.st_ino = file.inode();
}

void sqlite_watch::confirm() {
  for (watched& part : parts_) {
    struct stat now {};
    if (::stat(part.path.c_str(), &now) != 0 || now.st_ino != part.status.st_ino) {
      throw store_error{
          std::errc::no_such_file_or_directory,
          fmt::format("{} was moved or deleted while in use; close this dealer, which saves what "
                      "it has dealt if {} itself is in place",
                      part.path, file_->path())};
    }
    if ((now.st_mode & S_IRWXO) != 0) file_->keep_from_others();
    if (&part == parts_.data() && now.st_size < part.status.st_size) shrank_ = true;
    part.status = now;
  }
  if (!expects_log(journal_)) {
    throw overwritten{std::errc::io_error,
                      fmt::format("the journal {} was overwritten while in use", file_->path())};
  }
  // A log begins with 0x377f06; frames written after it was emptied leave zeros there.
  if (log_.byte_at(0) == 0) {
    throw store_error{std::errc::io_error,
                      fmt::format("the log {} was emptied while in use", parts_[1].path)};
  }
}

}  // namespace seedlot::journal::detail
