#include <seedlot/journal/backup.hpp>

#include <fcntl.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>

#include <seedlot/journal/reader.hpp>
#include <seedlot/text/unfinished_file.hpp>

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

/// Gives the file its name only once it is on the disk.
void finish_copy(const detail::descriptor& file, const std::string& partial, const fs::path& name) {
  require_unused(name);
  const detail::descriptor folder{::open(name.parent_path().c_str(), O_RDONLY | O_CLOEXEC)};
  if (::fsync(file.get()) != 0 || ::rename(partial.c_str(), name.c_str()) != 0 ||
      ::fsync(folder.get()) != 0) {
    detail::fail_on_file("finish", name);
  }
}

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
  const fs::path name = fs::absolute(copy);
  std::string pattern = name.string() + ".partial-XXXXXX";
  const detail::descriptor file{::mkostemp(pattern.data(), O_CLOEXEC)};  // of mode 600
  if (file.get() < 0) detail::fail_on_file("create", copy);
  const text::unfinished_file made{pattern};
  const text::unfinished_file its_rollback_journal{pattern + "-journal"};

  // This reads one snapshot. SQLite's backup interface would start again after each commit.
  detail::database& sql = source.store().sql();
  sql.run("PRAGMA query_only = OFF");
  sql.execute("VACUUM INTO $1", std::array{detail::sql_text(made.path())});

  detail::open_sqlite(made.path(), detail::access::write, {})
      ->run(fmt::format("CREATE TABLE IF NOT EXISTS {} (unused INTEGER)", detail::backup_mark));
  const receipt head = reader{made.path()}.head();
  finish_copy(file, made.path(), name);
  return head;
}

}  // namespace seedlot::journal
