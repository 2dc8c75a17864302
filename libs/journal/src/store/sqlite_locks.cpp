#include "sqlite_locks.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <cerrno>
#include <list>
#include <mutex>
#include <new>
#include <string>

#include <sqlite3.h>

namespace seedlot::journal::detail {
namespace {

struct byte_range {
  off_t start;
  off_t size;
};

// Where every SQLite looks for locks: https://sqlite.org/fileformat.html#the_lock_byte_page and
// https://sqlite.org/walformat.html#wal_locks
constexpr byte_range pending_byte{off_t{1} << 30, 1};
constexpr byte_range reserved_byte{pending_byte.start + 1, 1};
constexpr byte_range shared_bytes{pending_byte.start + 2, 510};
constexpr byte_range whole_file{0, 0};
constexpr off_t first_index_lock = 120;
/// Whoever finds this byte of the log's index unlocked empties the index.
constexpr byte_range index_in_use{first_index_lock + SQLITE_SHM_NLOCK, 1};

/// Descriptors that serve only to hold one connection's locks.
struct lock_holders {
  int database = -1;
  int index = -1;
  int level = SQLITE_LOCK_NONE;
  std::string index_path;
};

/// A forked child would keep these locks alive after its parent's death, so it closes them.
struct all_holders {
  std::mutex mutex;
  std::list<lock_holders> connections;

  static all_holders& known() {
    static auto* const all = new all_holders;  // never destroyed, since a static dealer needs it
    return *all;
  }
};

void close_in_child() {
  for (lock_holders& held : all_holders::known().connections) {
    for (int* descriptor : {&held.database, &held.index}) {
      if (*descriptor >= 0) ::close(*descriptor);
      *descriptor = -1;
    }
  }
  all_holders::known().mutex.unlock();
}

/// SQLite's own file follows it in memory, and does all but the locking.
struct wrapped_file {
  sqlite3_file base;
  std::list<lock_holders>::iterator held;
};

lock_holders& holders_of(sqlite3_file* file) {
  return *reinterpret_cast<wrapped_file*>(file)->held;
}

sqlite3_file* inner(sqlite3_file* file) {
  return reinterpret_cast<sqlite3_file*>(reinterpret_cast<wrapped_file*>(file) + 1);
}

template <auto Method, class... Arguments>
auto pass_on(sqlite3_file* file, Arguments... arguments) {
  return (inner(file)->pMethods->*Method)(inner(file), arguments...);
}

int open_for_locking(const char* path) {
  const int descriptor = ::open(path, O_RDWR | O_CLOEXEC);
  return descriptor >= 0 ? descriptor : ::open(path, O_RDONLY | O_CLOEXEC);
}

struct flock lock_of(short type, byte_range bytes) {
  struct flock lock {};
  lock.l_type = type;
  lock.l_whence = SEEK_SET;
  lock.l_start = bytes.start;
  lock.l_len = bytes.size;
  return lock;
}

int set_lock(int descriptor, short type, byte_range bytes) {
  struct flock lock = lock_of(type, bytes);
  if (::fcntl(descriptor, F_OFD_SETLK, &lock) == 0) return SQLITE_OK;
  return errno == EAGAIN || errno == EACCES ? SQLITE_BUSY : SQLITE_IOERR_LOCK;
}

void release(int& descriptor) {
  if (descriptor < 0) return;
  set_lock(descriptor, F_UNLCK, whole_file);  // a child that is just starting may share it still
  ::close(descriptor);
  descriptor = -1;
}

/// The steps are those of https://sqlite.org/lockingv3.html.
int raise_lock(sqlite3_file* file, int level) {
  lock_holders& held = holders_of(file);
  if (held.level >= level) return SQLITE_OK;
  int code = SQLITE_OK;
  if (level == SQLITE_LOCK_RESERVED) {
    code = set_lock(held.database, F_WRLCK, reserved_byte);
  } else {
    const short type = level == SQLITE_LOCK_SHARED ? F_RDLCK : F_WRLCK;
    code = set_lock(held.database, type, pending_byte);
    if (code != SQLITE_OK) return code;
    code = set_lock(held.database, type, shared_bytes);
    if (level == SQLITE_LOCK_SHARED) {
      set_lock(held.database, F_UNLCK, pending_byte);
    } else {
      held.level = SQLITE_LOCK_PENDING;
    }
  }
  if (code == SQLITE_OK) held.level = level;
  return code;
}

int lower_lock(sqlite3_file* file, int level) {
  lock_holders& held = holders_of(file);
  if (held.level <= level) return SQLITE_OK;
  held.level = level;
  if (level == SQLITE_LOCK_NONE) return set_lock(held.database, F_UNLCK, whole_file);
  const int code = set_lock(held.database, F_RDLCK, shared_bytes);
  return code != SQLITE_OK ? code : set_lock(held.database, F_UNLCK, {pending_byte.start, 2});
}

int check_reserved(sqlite3_file* file, int* reserved) {
  const lock_holders& held = holders_of(file);
  struct flock lock = lock_of(F_WRLCK, reserved_byte);
  if (::fcntl(held.database, F_OFD_GETLK, &lock) != 0) return SQLITE_IOERR_CHECKRESERVEDLOCK;
  *reserved = held.level > SQLITE_LOCK_SHARED || lock.l_type != F_UNLCK ? 1 : 0;
  return SQLITE_OK;
}

int map_index(sqlite3_file* file, int region, int size, int extend, void volatile** memory) {
  lock_holders& held = holders_of(file);
  // No other connection of ours lets go of the index between SQLite's lock on it and this one's.
  const std::lock_guard lock{all_holders::known().mutex};
  const int code = pass_on<&sqlite3_io_methods::xShmMap>(file, region, size, extend, memory);
  if ((code & 0xff) != SQLITE_OK && (code & 0xff) != SQLITE_READONLY) return code;
  if (held.index < 0) held.index = open_for_locking(held.index_path.c_str());
  if (held.index < 0) return SQLITE_IOERR_SHMOPEN;
  if (code == SQLITE_READONLY_CANTINIT) return code;  // a stale index, for a writer to empty
  const int locked = set_lock(held.index, F_RDLCK, index_in_use);
  return locked != SQLITE_OK ? locked : code;
}

int lock_index(sqlite3_file* file, int first, int count, int flags) {
  const short taken = (flags & SQLITE_SHM_SHARED) != 0 ? F_RDLCK : F_WRLCK;
  const short type = (flags & SQLITE_SHM_UNLOCK) != 0 ? short{F_UNLCK} : taken;
  return set_lock(holders_of(file).index, type, {first_index_lock + first, count});
}

int unmap_index(sqlite3_file* file, int remove) {
  const std::lock_guard lock{all_holders::known().mutex};
  const int code = pass_on<&sqlite3_io_methods::xShmUnmap>(file, remove);
  release(holders_of(file).index);
  return code;
}

int close_file(sqlite3_file* file) {
  const int code = pass_on<&sqlite3_io_methods::xClose>(file);
  const std::lock_guard lock{all_holders::known().mutex};
  release(holders_of(file).index);
  release(holders_of(file).database);
  all_holders::known().connections.erase(reinterpret_cast<wrapped_file*>(file)->held);
  return code;
}

constexpr sqlite3_io_methods wrapped_methods{
    .iVersion = 2,
    .xClose = close_file,
    .xRead = pass_on<&sqlite3_io_methods::xRead>,
    .xWrite = pass_on<&sqlite3_io_methods::xWrite>,
    .xTruncate = pass_on<&sqlite3_io_methods::xTruncate>,
    .xSync = pass_on<&sqlite3_io_methods::xSync>,
    .xFileSize = pass_on<&sqlite3_io_methods::xFileSize>,
    .xLock = raise_lock,
    .xUnlock = lower_lock,
    .xCheckReservedLock = check_reserved,
    .xFileControl = pass_on<&sqlite3_io_methods::xFileControl>,
    .xSectorSize = pass_on<&sqlite3_io_methods::xSectorSize>,
    .xDeviceCharacteristics = pass_on<&sqlite3_io_methods::xDeviceCharacteristics>,
    .xShmMap = map_index,
    .xShmLock = lock_index,
    .xShmBarrier = pass_on<&sqlite3_io_methods::xShmBarrier>,
    .xShmUnmap = unmap_index,
    .xFetch = nullptr,
    .xUnfetch = nullptr};

int open_file(sqlite3_vfs* /*ours*/, const char* path, sqlite3_file* file, int flags,
              int* granted) noexcept try {
  sqlite3_vfs* const unix_files = sqlite3_vfs_find("unix");
  if ((flags & SQLITE_OPEN_MAIN_DB) == 0) {
    return unix_files->xOpen(unix_files, path, file, flags, granted);
  }
  file->pMethods = nullptr;
  std::list<lock_holders> made{{.index_path = std::string{path} + "-shm"}};
  const int code = unix_files->xOpen(unix_files, path, inner(file), flags, granted);
  if (code != SQLITE_OK) return code;

  // From here SQLite calls `close_file`, whatever is returned.
  const std::lock_guard lock{all_holders::known().mutex};
  new (file) wrapped_file{{&wrapped_methods}, made.begin()};
  all_holders::known().connections.splice(all_holders::known().connections.end(), made);
  holders_of(file).database = open_for_locking(path);
  return holders_of(file).database >= 0 ? SQLITE_OK : SQLITE_CANTOPEN;
} catch (const std::bad_alloc&) {
  return SQLITE_NOMEM;
}

}  // namespace

const char* lasting_locks_vfs() {
  static sqlite3_vfs files = *sqlite3_vfs_find("unix");
  static const char* const name = [] {
    files.zName = "seedlot";
    files.szOsFile += static_cast<int>(sizeof(wrapped_file));
    files.xOpen = open_file;
    sqlite3_vfs_register(&files, 0);
    ::pthread_atfork([] { all_holders::known().mutex.lock(); },
                     [] { all_holders::known().mutex.unlock(); }, close_in_child);
    return files.zName;
  }();
  return name;
}

}  // namespace seedlot::journal::detail
