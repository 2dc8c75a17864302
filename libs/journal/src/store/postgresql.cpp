// A journal's session with PostgreSQL. Writing a group takes two round trips.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "database.hpp"
#include "dialect.hpp"
#include "postgresql_pipeline.hpp"

namespace seedlot::journal::detail {
namespace {

using std::chrono::milliseconds;

/// A blocking pipeline can deadlock once its unread answers fill the socket. So many never do.
constexpr std::size_t most_unanswered = 256;

// Every query has an index that gives its order. With the statistics of a young journal the planner
// would rather scan and sort, which makes reading page by page quadratic. The idle time-out frees
// the head's lock when its holder's host has vanished.
constexpr const char* settings =
    "SELECT set_config(name, value, $1 <> 0) FROM (VALUES ('enable_seqscan', 'off'), "
    "('enable_bitmapscan', 'off'), ('enable_sort', 'off'), ('jit', 'off'), "
    "('client_min_messages', 'warning'), ('lock_timeout', $2), "
    "('idle_in_transaction_session_timeout', '15s')) AS wanted (name, value)";

std::vector<std::int64_t> integers_of(std::span<const sql_value> values) {
  std::vector<std::int64_t> integers;
  for (const sql_value& value : values) integers.push_back(value.integer);
  return integers;
}

class postgresql_database final : public database {
 public:
  postgresql_database(std::string address, access mode, milliseconds patience)
      : address_{std::move(address)},
        mode_{mode},
        patience_{std::clamp(patience, milliseconds{1}, milliseconds{1'000'000'000})} {
    connect();
  }

  [[nodiscard]] const sql_dialect& dialect() const noexcept override { return postgresql_dialect; }
  [[nodiscard]] const std::string& name() const noexcept override { return link_->name(); }

  void prepare_to_write(bool /*has_journal*/) override {
    query("SELECT current_setting('fsync'), current_setting('server_encoding')", {},
          [&](sql_row row) {
            if (row[0].bytes != "on") {
              refuse("the server has fsync off, so no round would be durable");
            }
            // One name that another encoding lacks would fail every round that shares its commit.
            if (row[1].bytes != "UTF8" && row[1].bytes != "SQL_ASCII") {
              refuse(fmt::format("the database's encoding is {}, and must be UTF8", row[1].bytes));
            }
          });
  }

  void begin() override {
    receive_foreseen();
    link_->send("BEGIN ISOLATION LEVEL READ COMMITTED", {});
    in_transaction_ = true;
    if (link_->pooled()) send_settings();
  }

  void run(const std::string& sql) override {
    make_room();
    link_->send(sql.c_str(), {}, false);
    link_->sync();
    link_->receive();
  }

  void execute(const char* sql, std::span<const sql_value> values) override {
    make_room();
    link_->send(sql, values);
  }

  void query(const char* sql, std::span<const sql_value> values,
             const row_handler& handle) override {
    pq_result rows{nullptr, pq().PQclear};
    try {
      rows = rows_of(sql, values);
    } catch (const connection_lost&) {
      if (!reading()) throw;  // a writer has lost its transaction too
      connect();
      rows = rows_of(sql, values);
    }
    std::vector<sql_cell> cells(static_cast<std::size_t>(pq().PQnfields(rows.get())));
    for (int row = 0, count = pq().PQntuples(rows.get()); row < count; ++row) {
      int column = 0;
      for (sql_cell& cell : cells) cell = cell_of(rows.get(), row, column++);
      handle(cells);
    }
  }

  void foresee(const char* sql, std::span<const sql_value> values) override {
    try {
      execute(sql, values);
      link_->sync();
      foreseen_ = {sql, integers_of(values)};
    } catch (const connection_lost&) {
      foreseen_ = {};  // the query itself meets the same
    }
  }

  void commit() override {
    execute("COMMIT", {});
    in_transaction_ = false;
    static_cast<void>(link_->warned());
    collect();
    // Cancelling the wait for a synchronous standby gives only a warning. The next attempt finds
    // the entries, and its own commit waits for the standby again.
    if (link_->warned()) link_->give_up(std::errc::interrupted, "a commit came with a warning");
  }

  void rollback() noexcept override {
    in_transaction_ = false;
    // A failure among the statements still in the pipeline would make the server skip the first.
    for (int tries = 0; tries < 2 && link_->alive(); ++tries) {
      try {
        receive_foreseen();
        link_->send("ROLLBACK", {});
        collect();
        return;
      } catch (const std::exception&) {
        continue;
      }
    }
    link_->hang_up();
  }

 private:
  struct foreseen_query {
    /// Null if there is none.
    const char* sql = nullptr;
    std::vector<std::int64_t> values{};
    /// Null until they have been received.
    pq_result rows{nullptr, pq().PQclear};
  };

  [[nodiscard]] bool reading() const noexcept { return mode_ == access::read; }

  void connect() {
    foreseen_ = {};
    link_ = std::make_unique<postgresql_pipeline>(address_, mode_);
    if (link_->pooled()) return;
    send_settings();
    collect();
  }

  /// For good in a session of our own, and otherwise for the transaction alone.
  void send_settings() {
    const std::string lock_timeout = std::to_string(patience_.count());
    const bool local = link_->pooled();
    link_->send(settings, std::array{sql_integer(local ? 1 : 0), sql_text(lock_timeout)});
    if (!reading()) return;
    link_->send(local ? "SELECT set_config('transaction_read_only', 'on', true)"
                      : "SET default_transaction_read_only = on",
                {});
  }

  void make_room() {
    receive_foreseen();
    if (link_->unanswered() >= most_unanswered) collect();
    if (link_->pooled() && !in_transaction_ && link_->unanswered() == 0) send_settings();
  }

  /// A writer's limit leaves time for the server's own word on a lock, and for an ordinary commit
  /// even when there is no patience.
  pq_result receive() {
    if (reading()) return link_->receive();
    return link_->receive(std::max(patience_ + milliseconds{200}, milliseconds{1000}));
  }

  pq_result collect() {
    link_->sync();
    return receive();
  }

  pq_result rows_of(const char* sql, std::span<const sql_value> values) {
    if (foreseen_.sql == sql) {
      receive_foreseen();
      foreseen_query early = std::exchange(foreseen_, {});
      if (early.values == integers_of(values)) return std::move(early.rows);
    }
    execute(sql, values);
    return collect();
  }

  void receive_foreseen() {
    if (foreseen_.sql == nullptr || foreseen_.rows) return;
    foreseen_query early = std::exchange(foreseen_, {});
    early.rows = receive();
    foreseen_ = std::move(early);
  }

  [[noreturn]] void refuse(std::string_view why) const {
    throw store_error{std::errc::not_supported, fmt::format("journal {}: {}", name(), why)};
  }

  std::string address_;
  access mode_;
  milliseconds patience_;
  std::unique_ptr<postgresql_pipeline> link_;
  bool in_transaction_ = false;
  foreseen_query foreseen_;
};

}  // namespace

std::unique_ptr<database> open_postgresql(const std::string& address, access mode,
                                          milliseconds patience) {
  return std::make_unique<postgresql_database>(address, mode, patience);
}

}  // namespace seedlot::journal::detail
