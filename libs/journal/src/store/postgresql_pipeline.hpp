#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "database.hpp"
#include "postgresql_connect.hpp"

namespace seedlot::journal::detail {

using pq_result = std::unique_ptr<PGresult, void (*)(PGresult*)>;

/// One connection in libpq's pipeline mode, where many statements share a round trip. Those between
/// two calls of `sync` are one transaction, unless they begin a longer one.
class postgresql_pipeline {
 public:
  postgresql_pipeline(const std::string& address, access mode);
  postgresql_pipeline(const postgresql_pipeline&) = delete;
  postgresql_pipeline& operator=(const postgresql_pipeline&) = delete;
  ~postgresql_pipeline() = default;

  [[nodiscard]] const std::string& name() const noexcept { return name_; }
  [[nodiscard]] bool alive() const { return pq().PQstatus(connection()) == CONNECTION_OK; }
  /// True behind a pool, which may give each transaction another client's session.
  [[nodiscard]] bool pooled() const noexcept { return pooled_; }
  [[nodiscard]] std::size_t unanswered() const noexcept { return awaited_.size(); }
  /// Whether the server has sent a warning since the last call.
  [[nodiscard]] bool warned() noexcept { return std::exchange(warned_, false); }

  /// A `lasting` statement is prepared once, and found again by the address of its text.
  void send(const char* sql, std::span<const sql_value> values, bool lasting = true);
  void sync();
  /// Reads all answers up to the `sync`. Returns the last, or throws the first failure. If one
  /// takes longer than `limit`, it hangs up, which leaves the server to finish by itself.
  pq_result receive(std::optional<std::chrono::milliseconds> limit = {});

  /// Ends the session, and so its transaction. Any later use throws `connection_lost`.
  void hang_up() noexcept { connection_.reset(); }
  [[noreturn]] void give_up(std::errc cause, std::string_view why);

 private:
  [[nodiscard]] PGconn* connection() const noexcept { return connection_.get(); }
  void learn_session();
  const std::string& prepared(const char* sql, std::span<const Oid> types);
  pq_result next_answer(std::optional<std::chrono::milliseconds> limit);
  void check_sent(int sent);
  [[noreturn]] void lose_connection();
  [[noreturn]] void fail(const PGresult* failure);

  std::string name_ = "in PostgreSQL";
  pq_connection connection_;
  bool pooled_ = true;
  bool warned_ = false;
  std::unordered_map<const char*, std::string> statements_;
  int statement_count_ = 0;
  /// One element for each answer to come: the text being prepared, or null for an execution.
  std::vector<const char*> awaited_;
};

[[nodiscard]] sql_cell cell_of(const PGresult* rows, int row, int column);

}  // namespace seedlot::journal::detail
