#include "postgresql_pipeline.hpp"

#include <poll.h>

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/format.h>

namespace seedlot::journal::detail {
namespace {

/// The catalogue's fixed ids of bigint, text and bytea, in the order of `sql_type`.
constexpr std::array<Oid, 3> type_ids{20, 25, 17};

void note_warning(void* warned, const PGresult* notice) {
  const char* severity = pq().PQresultErrorField(notice, PG_DIAG_SEVERITY_NONLOCALIZED);
  if (severity != nullptr && std::strcmp(severity, "WARNING") == 0) {
    *static_cast<bool*>(warned) = true;
  }
}

std::string without_spaces(std::string_view text) {
  std::string kept{text};
  std::erase(kept, ' ');
  return kept;
}

}  // namespace

postgresql_pipeline::postgresql_pipeline(const std::string& address, access mode)
    : connection_{connect_to_postgresql(address, mode)} {
  if (!alive()) lose_connection();
  name_ = fmt::format("in PostgreSQL database {} at {}:{}", pq().PQdb(connection()),
                      pq().PQhost(connection()), pq().PQport(connection()));
  pq().PQsetNoticeReceiver(connection(), note_warning, &warned_);
  check_sent(pq().PQenterPipelineMode(connection()));
  learn_session();
}

void postgresql_pipeline::learn_session() {
  send("SELECT pg_backend_pid()::bigint, current_setting('search_path')", {});
  sync();
  const pq_result session = receive();
  // A pool makes up the process id that it gives a client.
  pooled_ = cell_of(session.get(), 0, 0).integer != pq().PQbackendPID(connection());

  const std::string_view in_force = cell_of(session.get(), 0, 1).bytes;
  const auto asked = search_path_in(pq().PQoptions(connection()));
  if (asked && without_spaces(*asked) != without_spaces(in_force)) {
    throw std::invalid_argument{fmt::format(
        "journal {}: the address asks for the search_path {}, and the session has {}. A pool has "
        "dropped the option; connect directly, or give the role that search_path",
        name_, *asked, in_force)};
  }
}

void postgresql_pipeline::send(const char* sql, std::span<const sql_value> values, bool lasting) {
  std::vector<std::array<char, 8>> integers(values.size());
  std::vector<const char*> data(values.size());
  std::vector<int> sizes(values.size());
  std::vector<Oid> types(values.size());
  const std::vector<int> binary(values.size(), 1);
  for (std::size_t i = 0; i < values.size(); ++i) {
    const bool integer = values[i].type == sql_type::integer;
    auto bits = static_cast<std::uint64_t>(values[i].integer);
    for (std::size_t byte = 8; byte-- > 0; bits >>= 8U) {
      integers[i][byte] = static_cast<char>(bits);
    }
    data[i] = integer ? integers[i].data() : values[i].data;
    sizes[i] = integer ? 8 : values[i].size;
    types[i] = type_ids.at(static_cast<std::size_t>(values[i].type));
  }
  const int count = static_cast<int>(values.size());
  check_sent(lasting && !pooled_
                 ? pq().PQsendQueryPrepared(connection(), prepared(sql, types).c_str(), count,
                                            data.data(), sizes.data(), binary.data(), 1)
                 : pq().PQsendQueryParams(connection(), sql, count, types.data(), data.data(),
                                          sizes.data(), binary.data(), 1));
  awaited_.push_back(nullptr);
}

const std::string& postgresql_pipeline::prepared(const char* sql, std::span<const Oid> types) {
  std::string& name = statements_[sql];
  if (name.empty()) {
    name = fmt::format("seedlot_{}", ++statement_count_);
    check_sent(pq().PQsendPrepare(connection(), name.c_str(), sql, static_cast<int>(types.size()),
                                  types.data()));
    awaited_.push_back(sql);
  }
  return name;
}

void postgresql_pipeline::sync() { check_sent(pq().PQpipelineSync(connection())); }

pq_result postgresql_pipeline::receive(std::optional<std::chrono::milliseconds> limit) {
  pq_result last{nullptr, pq().PQclear};
  pq_result failure{nullptr, pq().PQclear};
  for (const char* being_prepared : std::exchange(awaited_, {})) {
    last = next_answer(limit);
    const ExecStatusType status = pq().PQresultStatus(last.get());
    if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) {
      statements_.erase(being_prepared);
      if (!failure) failure.swap(last);
    }
    next_answer(limit);  // the null that ends each statement's answers
  }
  if (pq().PQresultStatus(next_answer(limit).get()) != PGRES_PIPELINE_SYNC) lose_connection();
  if (failure) fail(failure.get());
  return last;
}

pq_result postgresql_pipeline::next_answer(std::optional<std::chrono::milliseconds> limit) {
  // Bytes that TLS has already taken from the socket would not end a longer wait.
  constexpr int slice_ms = 50;
  if (limit && pq().PQisBusy(connection()) != 0) {
    const auto deadline = std::chrono::steady_clock::now() + *limit;
    do {
      pollfd socket{.fd = pq().PQsocket(connection()), .events = POLLIN, .revents = 0};
      if (::poll(&socket, 1, slice_ms) <= 0 && std::chrono::steady_clock::now() > deadline) {
        give_up(std::errc::timed_out,
                fmt::format("no answer in {} ms, as when a commit waits for a synchronous standby "
                            "that has stopped",
                            limit->count()));
      }
      if (pq().PQconsumeInput(connection()) == 0) lose_connection();
    } while (pq().PQisBusy(connection()) != 0);
  }
  pq_result answer{pq().PQgetResult(connection()), pq().PQclear};
  if (!alive()) lose_connection();
  return answer;
}

void postgresql_pipeline::check_sent(int sent) {
  if (sent != 1) lose_connection();
}

void postgresql_pipeline::give_up(std::errc cause, std::string_view why) {
  const std::string message = fmt::format("journal {}: {}", name_, why);
  hang_up();
  throw connection_lost{cause, message};
}

void postgresql_pipeline::lose_connection() {
  const std::string_view cause = pq().PQerrorMessage(connection());
  give_up(std::errc::not_connected, cause.substr(0, cause.find('\n')));
}

// Only the primary message is passed on: the detail can quote a row, and so a secret.
void postgresql_pipeline::fail(const PGresult* failure) {
  const char* state_field = pq().PQresultErrorField(failure, PG_DIAG_SQLSTATE);
  const char* cause = pq().PQresultErrorField(failure, PG_DIAG_MESSAGE_PRIMARY);
  if (state_field == nullptr || cause == nullptr) lose_connection();
  const std::string_view state = state_field;
  const std::string message = fmt::format("journal {}: {}", name_, cause);
  if (state == "23505") throw duplicate_key{std::errc::file_exists, message};
  if (state == "42501") throw store_error{std::errc::permission_denied, message};
  if (state == "53100") throw store_error{std::errc::no_space_on_device, message};
  if (state == "55P03") throw store_error{std::errc::timed_out, message};
  // 25006 is a read-only server, as a primary becomes after a switch-over.
  if (state == "25006") throw connection_lost{std::errc::read_only_file_system, message};
  throw store_error{std::errc::io_error, message};
}

sql_cell cell_of(const PGresult* rows, int row, int column) {
  const std::string_view bytes{pq().PQgetvalue(rows, row, column),
                               static_cast<std::size_t>(pq().PQgetlength(rows, row, column))};
  if (pq().PQftype(rows, column) != type_ids[0]) return {0, bytes};
  std::uint64_t bits = 0;
  for (const char byte : bytes) bits = (bits << 8U) | static_cast<unsigned char>(byte);
  return {static_cast<std::int64_t>(bits), {}};
}

}  // namespace seedlot::journal::detail
