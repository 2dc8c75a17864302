#include <seedlot/journal/backup.hpp>

#include <fcntl.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>

#include <seedlot/journal/reader.hpp>

#include "schema.hpp"
#include "sqlite_file.hpp"
#include "store.hpp"

namespace seedlot::journal {
namespace {

namespace fs = std::filesystem;

/// A log left under that name would be applied to the copy.
void require_unused(const std::string& copy) {
  for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
    if (!fs::exists(fs::symlink_status(copy + suffix))) continue;
    throw std::invalid_argument{
        fmt::format("{}{} exists, and a backup replaces nothing", copy, suffix)};
  }
}

/// A private file that gets its name only once it is complete and on the disk.
class unfinished_copy {
 public:
  explicit unfinished_copy(const std::string& copy)
      : name_{fs::absolute(copy)},
        path_{name_.string() + ".partial-XXXXXX"},
        file_{::mkostemp(path_.data(), O_CLOEXEC)} {
    if (file_.get() < 0) detail::fail_on_file("create", copy);
  }
  unfinished_copy(const unfinished_copy&) = delete;
  unfinished_copy& operator=(const unfinished_copy&) = delete;
  ~unfinished_copy() { ::unlink(path_.c_str()); }

  [[nodiscard]] const std::string& path() const noexcept { return path_; }

  void finish() {
    require_unused(name_);
    const detail::descriptor folder{::open(name_.parent_path().c_str(), O_RDONLY | O_CLOEXEC)};
    if (::fsync(file_.get()) != 0 || ::rename(path_.c_str(), name_.c_str()) != 0 ||
        ::fsync(folder.get()) != 0) {
      detail::fail_on_file("finish", name_);
    }
  }

 private:
  fs::path name_;
  std::string path_;
  detail::descriptor file_;
};

}  // namespace

receipt backup(std::string_view address, const std::string& copy) {
  if (copy.empty() || copy.find('\0') != std::string::npos ||
      copy.find("://") != std::string::npos) {
    throw std::invalid_argument{"a backup goes to a new file, so it needs a file's path"};
  }
  reader source{address};
  if (source.store().remote()) {
    throw std::invalid_argument{
        "a journal in PostgreSQL is backed up with pg_dump; run `restore` on the copy before "
        "dealing from it"};
  }
  require_unused(copy);
  unfinished_copy made{copy};
  // This reads one snapshot. SQLite's backup interface would start again after each commit.
  detail::database& sql = source.store().sql();
  sql.run("PRAGMA query_only = OFF");
  sql.execute("VACUUM INTO $1", std::array{detail::sql_text(made.path())});

  detail::open_sqlite(made.path(), detail::access::write, {})
      ->run(fmt::format("CREATE TABLE IF NOT EXISTS {} (unused INTEGER)", detail::backup_mark));
  const receipt head = reader{made.path()}.head();
  made.finish();
  return head;
}

}  // namespace seedlot::journal
