// The SQL that differs between SQLite and PostgreSQL.
#pragma once

#include <span>
#include <string_view>

namespace seedlot::journal::detail {

/// One of the statements that make the part of a schema with this name.
struct schema_statement {
  std::string_view part;
  const char* sql;
};

struct sql_dialect {
  const char* integer;
  const char* text;
  const char* blob;
  /// Follows the columns of CREATE TABLE.
  const char* table_options;
  /// Starts an insert into a table.
  const char* insert;

  // Each of these is null if beginning a transaction does the same.
  /// Holds off other writers, and makes the commit durable.
  const char* lock_head;
  /// Holds off others who would create the tables.
  const char* lock_creation;
  /// Holds off other writers, in such a way that the tables can then be altered.
  const char* lock_schema;

  /// Lists the parts of the schema that are in working order: a name, and a piece of the statement
  /// that made it, which may be empty.
  const char* list_parts;
  /// What makes the store refuse changes to entries.
  std::span<const schema_statement> guards;
  /// A text expression that changes whenever the guards or the unique indexes do.
  const char* stamp;
  /// Whether each query costs a round trip.
  bool remote;
};

extern const sql_dialect sqlite_dialect;
extern const sql_dialect postgresql_dialect;

}  // namespace seedlot::journal::detail
