#include <optional>
#include <thread>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <sqlite3.h>

#include "database.hpp"
#include "sqlite_file.hpp"
#include "sqlite_locks.hpp"
#include "sqlite_watch.hpp"

namespace seedlot::journal::detail {
namespace {

/// The length of the log at which SQLite itself would copy it into the file.
constexpr int checkpoint_pages = 1000;

class sqlite_database final : public database {
 public:
  sqlite_database(std::string path, access mode, std::chrono::milliseconds patience)
      : file_{std::move(path), mode}, patience_{patience} {
    check(connect(connection_));
    // In a file from elsewhere they could show each query other rows. A journal's own triggers are
    // there to stop other programs.
    for (const int feature : {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER}) {
      check(sqlite3_db_config(connection_.get(), feature, 0, static_cast<int*>(nullptr)));
    }
    if (mode == access::read) execute("PRAGMA query_only = ON", {});
  }

  [[nodiscard]] const sql_dialect& dialect() const noexcept override { return sqlite_dialect; }
  [[nodiscard]] const std::string& name() const noexcept override { return file_.path(); }
  [[nodiscard]] std::uint64_t identity() const noexcept override { return file_.inode(); }

  void prepare_to_write(bool has_journal) override {
    if (!has_journal) claim_empty_file();
    file_.keep_from_others();
    use_write_ahead_log();
    execute("PRAGMA synchronous = FULL", {});
    execute("PRAGMA fullfsync = ON", {});
    // This takes the place of SQLite's own checkpoints.
    sqlite3_wal_hook(connection_.get(), note_log_length, this);
    // A killed writer's last commit may be in the log but not yet on the disk. This syncs the log
    // before any such round can be shown as a repeat.
    const int code = checkpoint();
    if (code != SQLITE_OK) fail(code, sqlite3_errstr(code));
    watch_.emplace(file_);
  }

  void begin() override {
    execute("BEGIN IMMEDIATE", {});
    confirm_files();
  }

  void run(const std::string& sql) override {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
    file_.confirm_reading();
  }

  void execute(const char* sql, std::span<const sql_value> values) override {
    query(sql, values, [](sql_row /*unused*/) {});
  }

  void query(const char* sql, std::span<const sql_value> values,
             const row_handler& handle) override {
    const statement_use use{prepared(sql), sqlite3_reset};
    int place = 0;
    for (const sql_value& value : values) check(bind(use.get(), ++place, value));
    int code = SQLITE_OK;
    while ((code = sqlite3_step(use.get())) == SQLITE_ROW) handle(row_of(use.get()));
    file_.confirm_reading();
    if (code != SQLITE_DONE) check(code);
  }

  void commit() override {
    execute("COMMIT", {});
    confirm_files();
    // The commit is durable whether or not this succeeds, and the next one tries again.
    if (std::exchange(log_pages_, 0) >= checkpoint_pages) checkpoint();
  }

  void rollback() noexcept override {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }

 private:
  using connection = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;
  using statement_use = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  int connect(connection& opened) {
    sqlite3* handle = nullptr;
    const int code = sqlite3_open_v2(
        file_.address().c_str(), &handle,
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE,
        lasting_locks_vfs());
    opened.reset(handle);
    return code != SQLITE_OK ? code : sqlite3_busy_handler(handle, wait_for_lock, this);
  }

  void confirm_files() {
    if (damage_) throw store_error{std::errc::io_error, *damage_};
    try {
      watch_.value().confirm();
      if (watch_->shrank()) require_sound_pages();
    } catch (const overwritten& error) {
      // Closing would copy our log into the other file, and spoil that too.
      for (sqlite3* handle : {connection_.get(), guard_.get()}) {
        if (handle == nullptr) continue;
        sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, static_cast<int*>(nullptr));
      }
      damage_ = error.what();
      throw;
    }
  }

  void require_sound_pages() {
    sqlite3_db_release_memory(connection_.get());
    const auto complain = [](void* /*unused*/, int /*unused*/, char** cells, char** /*unused*/) {
      return std::string_view{cells[0]} == "ok" ? 0 : 1;
    };
    if (sqlite3_exec(connection_.get(), "PRAGMA quick_check(1)", complain, nullptr, nullptr) != 0) {
      throw overwritten{std::errc::io_error,
                        fmt::format("the journal {} was overwritten while in use", name())};
    }
  }

  /// Copies the log into the file while a second connection holds the write lock. Before SQLite
  /// 3.51.3, a checkpoint that overlaps another connection's commit can lose that commit:
  /// https://sqlite.org/wal.html#the_wal_reset_bug
  int checkpoint() noexcept {
    int code = guard_ ? SQLITE_OK : connect(guard_);
    if (code == SQLITE_OK) {
      code = sqlite3_exec(guard_.get(), "BEGIN IMMEDIATE", nullptr, nullptr, nullptr);
    }
    if (code != SQLITE_OK) {
      guard_.reset();
      return code;
    }
    code = sqlite3_exec(connection_.get(), "PRAGMA wal_checkpoint(PASSIVE)", nullptr, nullptr,
                        nullptr);
    if (sqlite3_exec(guard_.get(), "ROLLBACK", nullptr, nullptr, nullptr) != SQLITE_OK)
      guard_.reset();
    return code;
  }

  static int note_log_length(void* self, sqlite3* /*unused*/, const char* /*unused*/, int pages) {
    static_cast<sqlite_database*>(self)->log_pages_ = pages;
    return SQLITE_OK;
  }

  void claim_empty_file() {
    query("SELECT count(*), sum(name = 'seedlot_head') FROM sqlite_schema", {}, [&](sql_row row) {
      if (row[0].integer != 0 && row[1].integer == 0) {
        throw std::invalid_argument{fmt::format(
            "{} is an SQLite database but not a journal; a journal needs a file of its own",
            name())};
      }
    });
    file_.make_private();
  }

  /// Changing the mode fails at once, without the busy handler, if two processes try together.
  void use_write_ahead_log() {
    const auto deadline = std::chrono::steady_clock::now() + patience_;
    for (bool in_use = false; !in_use;) {
      try {
        query("PRAGMA journal_mode = WAL", {},
              [&](sql_row row) { in_use = row[0].bytes == "wal"; });
        if (!in_use) {
          throw store_error{std::errc::not_supported,
                            fmt::format("the journal {} cannot use a write-ahead log", name())};
        }
      } catch (const store_error& error) {
        if (error.code() != std::errc::timed_out || std::chrono::steady_clock::now() > deadline) {
          throw;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
      }
    }
  }

  /// SQLite's own handler backs off to 100 ms, which starves a process beside a busy one.
  static int wait_for_lock(void* self, int tries) {
    auto& waiter = *static_cast<sqlite_database*>(self);
    const auto now = std::chrono::steady_clock::now();
    if (tries == 0) waiter.waiting_since_ = now;
    if (now - waiter.waiting_since_ >= waiter.patience_) return 0;
    std::this_thread::sleep_for(std::chrono::microseconds{tries < 100 ? 100 : 1000});
    return 1;
  }

  sqlite3_stmt* prepared(const char* sql) {
    auto found = statements_.find(sql);
    if (found == statements_.end()) {
      sqlite3_stmt* statement = nullptr;
      check(sqlite3_prepare_v3(connection_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement,
                               nullptr));
      found = statements_.emplace(sql, statement_use{statement, sqlite3_finalize}).first;
    }
    return found->second.get();
  }

  static int bind(sqlite3_stmt* statement, int place, const sql_value& value) {
    if (value.type == sql_type::integer) return sqlite3_bind_int64(statement, place, value.integer);
    if (value.type == sql_type::text) {
      return sqlite3_bind_text(statement, place, value.data, value.size, SQLITE_STATIC);
    }
    return sqlite3_bind_blob(statement, place, value.data, value.size, SQLITE_STATIC);
  }

  sql_row row_of(sqlite3_stmt* statement) {
    const auto count = static_cast<std::size_t>(sqlite3_column_count(statement));
    cells_.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
      sqlite3_value* value = sqlite3_column_value(statement, static_cast<int>(i));
      if (sqlite3_value_type(value) == SQLITE_INTEGER) {
        cells_[i] = {sqlite3_value_int64(value), {}};
      } else {
        const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
        cells_[i] = {0, {bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))}};
      }
    }
    return cells_;
  }

  void check(int code) const {
    if (code != SQLITE_OK) fail(code, sqlite3_errmsg(connection_.get()));
  }

  [[noreturn]] void fail(int code, const char* words) const {
    std::string message = fmt::format("journal {}: {}", name(), words);
    const int cause = sqlite3_system_errno(connection_.get());
    switch (code & 0xff) {
      case SQLITE_NOTADB:
        throw std::invalid_argument{
            fmt::format("{} is not a journal, nor any SQLite database", name())};
      case SQLITE_CONSTRAINT:
        throw duplicate_key{std::errc::file_exists, message};
      case SQLITE_FULL:
        throw store_error{std::errc::no_space_on_device, message};
      case SQLITE_BUSY:
        throw store_error{std::errc::timed_out, fmt::format("{} by another writer, for over {} ms",
                                                            message, patience_.count())};
      case SQLITE_IOERR:
      case SQLITE_CANTOPEN:
        if (cause != 0) message += ": " + std::generic_category().message(cause);
        [[fallthrough]];
      default:
        throw store_error{std::errc::io_error, message};
    }
  }

  sqlite_file file_;
  std::chrono::milliseconds patience_;
  std::chrono::steady_clock::time_point waiting_since_;
  int log_pages_ = 0;
  std::optional<sqlite_watch> watch_;
  std::optional<std::string> damage_;
  connection connection_{nullptr, sqlite3_close};
  connection guard_{nullptr, sqlite3_close};
  std::unordered_map<const char*, statement_use> statements_;
  std::vector<sql_cell> cells_;
};

}  // namespace

std::unique_ptr<database> open_sqlite(const std::string& path, access mode,
                                      std::chrono::milliseconds patience) {
  return std::make_unique<sqlite_database>(path, mode, patience);
}

}  // namespace seedlot::journal::detail
