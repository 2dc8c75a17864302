// Statements travel in libpq's pipeline, so writing a group takes two round trips.
#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "database.hpp"
#include "postgresql_connect.hpp"

namespace seedlot::journal::detail {
namespace {

constexpr sql_dialect postgresql_dialect{
    .integer = "BIGINT",
    .text = "TEXT COLLATE \"C\"",
    .blob = "BYTEA",
    .table_options = "",
    .insert = "INSERT",
    .begin = "BEGIN ISOLATION LEVEL READ COMMITTED",
    .lock_head = "SELECT id, sequence, hash FROM seedlot_head FOR UPDATE",
    // The number spells "seedlot" in ASCII.
    .lock_schema = "SELECT pg_advisory_xact_lock(32481108472655732)",
    .count_heads =
        "SELECT count(*) FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace "
        "WHERE relname = 'seedlot_head' AND nspname = ANY (current_schemas(false))",
    .remote = true};

using pq_result = std::unique_ptr<PGresult, void (*)(PGresult*)>;

/// The catalogue's fixed ids of bigint, text and bytea, in the order of `sql_type`.
constexpr std::array<Oid, 3> type_ids{20, 25, 17};

/// A blocking pipeline can deadlock once its unread answers fill the socket. So many never do.
constexpr std::size_t most_unanswered = 256;

std::vector<std::int64_t> integers_of(std::span<const sql_value> values) {
  std::vector<std::int64_t> integers;
  for (const sql_value& value : values) integers.push_back(value.integer);
  return integers;
}

class postgresql_database final : public database {
 public:
  postgresql_database(std::string address, access mode, std::chrono::milliseconds patience)
      : address_{std::move(address)},
        reading_{mode == access::read},
        patience_{std::to_string(std::clamp<std::int64_t>(patience.count(), 1, 1'000'000'000))} {
    connect();
  }

  [[nodiscard]] const sql_dialect& dialect() const noexcept override { return postgresql_dialect; }
  [[nodiscard]] const std::string& name() const noexcept override { return name_; }

  void prepare_to_write(bool /*has_journal*/) override {
    // The second time-out frees the head's lock when its holder's host has vanished.
    const std::array values{sql_text(patience_)};
    query(
        "SELECT current_setting('fsync'), current_setting('server_encoding'), "
        "set_config('synchronous_commit', 'on', false), "
        "set_config('lock_timeout', $1, false), "
        "set_config('idle_in_transaction_session_timeout', '15s', false)",
        values, [&](sql_row row) {
          if (row[0].bytes != "on")
            refuse("the server has fsync off, so no round would be durable");
          // One name that another encoding lacks would fail every round that shares its commit.
          if (row[1].bytes != "UTF8" && row[1].bytes != "SQL_ASCII") {
            refuse(fmt::format("the database's encoding is {}, and must be UTF8", row[1].bytes));
          }
        });
  }

  void execute(const char* sql, std::span<const sql_value> values) override {
    receive_foreseen();
    if (awaited_.size() >= most_unanswered) collect();
    std::vector<std::array<char, 8>> integers(values.size());
    std::vector<const char*> data(values.size());
    std::vector<int> sizes(values.size());
    const std::vector<int> binary(values.size(), 1);
    for (std::size_t i = 0; i < values.size(); ++i) {
      const bool integer = values[i].type == sql_type::integer;
      auto bits = static_cast<std::uint64_t>(values[i].integer);
      for (std::size_t byte = 8; byte-- > 0; bits >>= 8U) {
        integers[i][byte] = static_cast<char>(bits);
      }
      data[i] = integer ? integers[i].data() : values[i].data;
      sizes[i] = integer ? 8 : values[i].size;
    }
    check_sent(pq().PQsendQueryPrepared(connection(), prepared(sql, values).c_str(),
                                        static_cast<int>(values.size()), data.data(), sizes.data(),
                                        binary.data(), 1));
    awaited_.push_back(nullptr);
  }

  void query(const char* sql, std::span<const sql_value> values,
             const row_handler& handle) override {
    pq_result rows{nullptr, pq().PQclear};
    try {
      rows = rows_of(sql, values);
    } catch (const connection_lost&) {
      if (!reading_) throw;  // a writer has lost its transaction too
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
      check_sent(pq().PQpipelineSync(connection()));
      foreseen_ = {sql, integers_of(values)};
    } catch (const connection_lost&) {
      foreseen_ = {};  // the query itself meets the same
    }
  }

  void commit() override {
    execute("COMMIT", {});
    collect();
  }

  void rollback() noexcept override {
    // A failure among the statements still in the pipeline would make the server skip the first.
    for (int tries = 0; tries < 2 && pq().PQstatus(connection()) == CONNECTION_OK; ++tries) {
      try {
        execute("ROLLBACK", {});
        collect();
        return;
      } catch (const std::exception&) {
        continue;
      }
    }
    connection_.reset();  // ends the transaction, and makes the next use a `connection_lost`
  }

 private:
  struct foreseen_query {
    /// Null if there is none.
    const char* sql = nullptr;
    std::vector<std::int64_t> values{};
    /// Null until they have been received.
    pq_result rows{nullptr, pq().PQclear};
  };

  [[nodiscard]] PGconn* connection() const noexcept { return connection_.get(); }

  void connect() {
    statements_.clear();
    awaited_.clear();
    foreseen_ = {};
    connection_ = connect_to_postgresql(address_);
    if (pq().PQstatus(connection()) != CONNECTION_OK) lose_connection();
    name_ = fmt::format("in PostgreSQL database {} at {}:{}", pq().PQdb(connection()),
                        pq().PQhost(connection()), pq().PQport(connection()));
    pq().PQsetNoticeProcessor(
        connection(), [](void* /*unused*/, const char* /*notice*/) {}, nullptr);
    check_sent(pq().PQenterPipelineMode(connection()));
    // Every query has an index that gives its order. With the statistics of a young journal the
    // planner would rather scan and sort, which makes reading page by page quadratic.
    execute(
        "SELECT set_config('enable_seqscan', 'off', false), "
        "set_config('enable_bitmapscan', 'off', false), set_config('enable_sort', 'off', false), "
        "set_config('jit', 'off', false)",
        {});
    if (reading_) execute("SET default_transaction_read_only = on", {});
    collect();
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

  const std::string& prepared(const char* sql, std::span<const sql_value> values) {
    std::string& name = statements_[sql];
    if (name.empty()) {
      name = fmt::format("seedlot_{}", ++statement_count_);
      std::vector<Oid> types;
      types.reserve(values.size());
      for (const sql_value& value : values) {
        types.push_back(type_ids.at(static_cast<std::size_t>(value.type)));
      }
      check_sent(pq().PQsendPrepare(connection(), name.c_str(), sql, static_cast<int>(types.size()),
                                    types.data()));
      awaited_.push_back(sql);
    }
    return name;
  }

  pq_result collect() {
    check_sent(pq().PQpipelineSync(connection()));
    return receive();
  }

  /// Reads all answers to the pipeline. Returns the last, or throws the first failure.
  pq_result receive() {
    pq_result last{nullptr, pq().PQclear};
    pq_result failure{nullptr, pq().PQclear};
    for (const char* being_prepared : std::exchange(awaited_, {})) {
      last = next_answer();
      const ExecStatusType status = pq().PQresultStatus(last.get());
      if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) {
        statements_.erase(being_prepared);
        if (!failure) failure.swap(last);
      }
      next_answer();  // the null that ends each statement's answers
    }
    if (pq().PQresultStatus(next_answer().get()) != PGRES_PIPELINE_SYNC) lose_connection();
    if (failure) fail(failure.get());
    return last;
  }

  pq_result next_answer() {
    pq_result answer{pq().PQgetResult(connection()), pq().PQclear};
    if (pq().PQstatus(connection()) != CONNECTION_OK) lose_connection();
    return answer;
  }

  static sql_cell cell_of(const PGresult* rows, int row, int column) {
    const std::string_view bytes{pq().PQgetvalue(rows, row, column),
                                 static_cast<std::size_t>(pq().PQgetlength(rows, row, column))};
    if (pq().PQftype(rows, column) != type_ids[0]) return {0, bytes};
    std::uint64_t bits = 0;
    for (const char byte : bytes) bits = (bits << 8U) | static_cast<unsigned char>(byte);
    return {static_cast<std::int64_t>(bits), {}};
  }

  void check_sent(int sent) {
    if (sent != 1) lose_connection();
  }

  [[noreturn]] void refuse(std::string_view why) const {
    throw store_error{std::errc::not_supported, fmt::format("journal {}: {}", name_, why)};
  }

  [[noreturn]] void lose_connection() {
    const std::string_view cause = pq().PQerrorMessage(connection());
    const std::string message =
        fmt::format("journal {}: {}", name_, cause.substr(0, cause.find('\n')));
    connection_.reset();
    throw connection_lost{std::errc::not_connected, message};
  }

  /// Only the primary message is passed on: the detail can quote a row, and so a secret.
  [[noreturn]] void fail(const PGresult* failure) {
    const char* state_field = pq().PQresultErrorField(failure, PG_DIAG_SQLSTATE);
    const char* cause = pq().PQresultErrorField(failure, PG_DIAG_MESSAGE_PRIMARY);
    if (state_field == nullptr || cause == nullptr) lose_connection();
    const std::string_view state = state_field;
    const std::string message = fmt::format("journal {}: {}", name_, cause);
    if (state == "23505") throw duplicate_key{std::errc::file_exists, message};
    if (state == "53100") throw store_error{std::errc::no_space_on_device, message};
    if (state == "55P03") throw store_error{std::errc::timed_out, message};
    // 25006 is a read-only server, as a primary becomes after a switch-over.
    if (state == "25006") throw connection_lost{std::errc::read_only_file_system, message};
    throw store_error{std::errc::io_error, message};
  }

  std::string address_;
  bool reading_;
  std::string patience_;
  std::string name_ = "in PostgreSQL";
  pq_connection connection_{nullptr, pq().PQfinish};
  std::unordered_map<const char*, std::string> statements_;
  int statement_count_ = 0;
  /// One element for each answer to come: the text being prepared, or null for an execution.
  std::vector<const char*> awaited_;
  foreseen_query foreseen_;
};

}  // namespace

std::unique_ptr<database> open_postgresql(const std::string& address, access mode,
                                          std::chrono::milliseconds patience) {
  return std::make_unique<postgresql_database>(address, mode, patience);
}

}  // namespace seedlot::journal::detail
