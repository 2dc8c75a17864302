// The little that differs between SQLite and PostgreSQL. The queries are in `store`.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <seedlot/journal/errors.hpp>

#include "dialect.hpp"

namespace seedlot::journal::detail {

/// A unique index refused a row.
class duplicate_key : public store_error {
 public:
  using store_error::store_error;
};

/// The connection is of no more use, but a new one may succeed.
class connection_lost : public store_error {
 public:
  using store_error::store_error;
};

enum class sql_type { integer, text, blob };

struct sql_value {
  sql_type type = sql_type::integer;
  std::int64_t integer = 0;
  /// Never null, which both drivers would take for NULL.
  const char* data = "";
  int size = 0;
};

inline sql_value sql_integer(std::int64_t value) { return {sql_type::integer, value}; }
inline sql_value sql_bytes(sql_type type, std::string_view bytes) {
  return {type, 0, bytes.empty() ? "" : bytes.data(), static_cast<int>(bytes.size())};
}
inline sql_value sql_text(std::string_view text) { return sql_bytes(sql_type::text, text); }
inline sql_value sql_blob(std::string_view bytes) { return sql_bytes(sql_type::blob, bytes); }

/// One column of a row. A NULL, or a value of the other sort, leaves `integer` or `bytes` empty.
struct sql_cell {
  std::int64_t integer = 0;
  std::string_view bytes{};
};

using sql_row = std::span<const sql_cell>;
using row_handler = std::function<void(sql_row)>;

enum class access { read, write, create };

/// One connection, for one thread at a time. Statements are prepared once and found again by the
/// address of their text, which must therefore stay in place. Parameters are $1, $2..., and first
/// appear in that order. Failures throw `store_error`.
class database {
 public:
  database() = default;
  database(const database&) = delete;
  database(database&&) = delete;
  database& operator=(const database&) = delete;
  database& operator=(database&&) = delete;
  virtual ~database() = default;

  [[nodiscard]] virtual const sql_dialect& dialect() const noexcept = 0;
  /// What messages call the journal. It holds no password.
  [[nodiscard]] virtual const std::string& name() const noexcept = 0;
  /// Tells a file from its copies, where the dialect's stamp cannot.
  [[nodiscard]] virtual std::uint64_t identity() const noexcept { return 0; }

  /// Called before the first write, once it is known whether there is a journal here. Makes
  /// commits durable, or refuses the place.
  virtual void prepare_to_write(bool has_journal) = 0;

  /// Starts a writing transaction.
  virtual void begin() = 0;
  /// Runs a statement that is not kept, for as long as it takes.
  virtual void run(const std::string& sql) = 0;
  /// The statement may be held back, and its failure reported, until the next `query` or `commit`.
  virtual void execute(const char* sql, std::span<const sql_value> values) = 0;
  /// The handler must not use the connection.
  virtual void query(const char* sql, std::span<const sql_value> values,
                     const row_handler& handle) = 0;
  /// May start on a query of integers, so that a server works while the caller does. The next
  /// `query` of this text gets those rows if it has the same values.
  virtual void foresee(const char* /*sql*/, std::span<const sql_value> /*values*/) {}
  virtual void commit() = 0;
  /// Does nothing outside a transaction.
  virtual void rollback() noexcept = 0;
};

/// Chooses the store by the form of the address. Throws std::invalid_argument for a bad one.
std::unique_ptr<database> open_database(std::string_view address, access mode,
                                        std::chrono::milliseconds patience);

std::unique_ptr<database> open_sqlite(const std::string& path, access mode,
                                      std::chrono::milliseconds patience);
std::unique_ptr<database> open_postgresql(const std::string& address, access mode,
                                          std::chrono::milliseconds patience);

}  // namespace seedlot::journal::detail
