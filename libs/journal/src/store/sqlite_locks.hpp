// SQLite takes POSIX locks, and a process loses all of those on a file when it closes any
// descriptor of it, as after reading the file. Another process then takes itself for the last
// user, and deletes the log that this one goes on writing. The file system given here takes the
// same locks on an open file description, where they last until that one is closed.
#pragma once

namespace seedlot::journal::detail {

/// The name to give to sqlite3_open_v2.
[[nodiscard]] const char* lasting_locks_vfs();

}  // namespace seedlot::journal::detail
