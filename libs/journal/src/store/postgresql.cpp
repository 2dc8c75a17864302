// Statements travel in libpq's pipeline, so writing a group of any size takes two round trips.
#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "database.hpp"
#include "libpq.hpp"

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

/// libpq quotes an address that it cannot parse, and takes the rest of a password that holds a
/// bare '@' or '/' for a host or database, which it then names. So neither reaches it.
void check_postgresql_address(const std::string& address) {
  const std::size_t start = address.find("://") + 3;
  const std::size_t at = address.rfind('@');
  PQconninfoOption* parsed = pq().PQconninfoParse(address.c_str(), nullptr);
  const bool well_formed =
      parsed != nullptr && (at == std::string::npos || address.find_first_of("@/?", start) == at);
  pq().PQconninfoFree(parsed);
  if (!well_formed) {
    throw std::invalid_argument{
        "the journal's address is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
        "?OPTION=VALUE, with known options and any @ / ? & % within a part percent-encoded (it is "
        "not shown, as it may hold a password)"};
  }
}

class postgresql_database final : public database {
 public:
  postgresql_database(const std::string& address, access mode, std::chrono::milliseconds patience)
      : patience_{std::to_string(std::clamp<std::int64_t>(patience.count(), 1, 1'000'000'000))} {
    check_postgresql_address(address);
    // The address overrides what precedes it. These defaults notice a dead host in about 30 s.
    const std::array<const char*, 9> keys{"fallback_application_name",
                                          "connect_timeout",
                                          "keepalives_idle",
                                          "keepalives_interval",
                                          "keepalives_count",
                                          "tcp_user_timeout",
                                          "dbname",
                                          "client_encoding",
                                          nullptr};
    const std::array<const char*, 9> values{"seedlot",       "10",   "10",   "5", "4", "30000",
                                            address.c_str(), "UTF8", nullptr};
    connection_.reset(pq().PQconnectdbParams(keys.data(), values.data(), 1));
    if (pq().PQstatus(connection()) != CONNECTION_OK) lose_connection();
    name_ = fmt::format("in PostgreSQL database {} at {}:{}", pq().PQdb(connection()),
                        pq().PQhost(connection()), pq().PQport(connection()));
    pq().PQsetNoticeProcessor(
        connection(), [](void* /*unused*/, const char* /*notice*/) {}, nullptr);
    check_sent(pq().PQenterPipelineMode(connection()));
    // Every query has an index that gives its order. With the statistics of a young journal the
    // planner would rather scan and sort, which makes reading page by page quadratic.
    query(
        "SELECT set_config('enable_seqscan', 'off', false), "
        "set_config('enable_bitmapscan', 'off', false), set_config('enable_sort', 'off', false), "
        "set_config('jit', 'off', false)",
        {}, [](sql_row /*unused*/) {});
    if (mode == access::read) {
      query("SET default_transaction_read_only = on", {}, [](sql_row /*unused*/) {});
    }
  }

  [[nodiscard]] const sql_dialect& dialect() const noexcept override { return postgresql_dialect; }
  [[nodiscard]] const std::string& name() const noexcept override { return name_; }

  void prepare_to_write(bool /*has_journal*/) override {
    // The second time-out frees the head's lock when its holder's host has vanished.
    const std::array values{sql_text(patience_)};
    query(
        "SELECT current_setting('fsync'), set_config('synchronous_commit', 'on', false), "
        "set_config('lock_timeout', $1, false), "
        "set_config('idle_in_transaction_session_timeout', '15s', false)",
        values, [&](sql_row row) {
          if (row[0].bytes == "on") return;
          throw store_error{
              std::errc::not_supported,
              fmt::format("journal {}: the server has fsync off, so no round would be durable",
                          name_)};
        });
  }

  void execute(const char* sql, std::span<const sql_value> values) override {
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
    execute(sql, values);
    const pq_result rows = collect();
    std::vector<sql_cell> cells(static_cast<std::size_t>(pq().PQnfields(rows.get())));
    for (int row = 0; row < pq().PQntuples(rows.get()); ++row) {
      int column = 0;
      for (sql_cell& cell : cells) cell = cell_of(rows.get(), row, column++);
      handle(cells);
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
  [[nodiscard]] PGconn* connection() const noexcept { return connection_.get(); }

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

  /// Sends the pipeline and reads all its answers. Returns the last, or throws the first failure.
  pq_result collect() {
    check_sent(pq().PQpipelineSync(connection()));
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

  std::string patience_;
  std::string name_ = "in PostgreSQL";
  std::unique_ptr<PGconn, void (*)(PGconn*)> connection_{nullptr, pq().PQfinish};
  std::unordered_map<const char*, std::string> statements_;
  int statement_count_ = 0;
  /// One element for each answer to come: the text being prepared, or null for an execution.
  std::vector<const char*> awaited_;
};

}  // namespace

std::unique_ptr<database> open_postgresql(const std::string& address, access mode,
                                          std::chrono::milliseconds patience) {
  return std::make_unique<postgresql_database>(address, mode, patience);
}

}  // namespace seedlot::journal::detail
