#include "dialect.hpp"

#include <array>

namespace seedlot::journal::detail {
namespace {

// REPLACE deletes rows without running the trigger for DELETE, so inserts need one too.
constexpr auto sqlite_guards = std::to_array<schema_statement>({
    {"seedlot_no_update", "DROP TRIGGER IF EXISTS seedlot_no_update"},
    {"seedlot_no_update",
     "CREATE TRIGGER seedlot_no_update BEFORE UPDATE ON seedlot_entries "
     "BEGIN SELECT RAISE(ABORT, 'the entries of a seedlot journal never change'); END"},
    {"seedlot_no_delete", "DROP TRIGGER IF EXISTS seedlot_no_delete"},
    {"seedlot_no_delete",
     "CREATE TRIGGER seedlot_no_delete BEFORE DELETE ON seedlot_entries "
     "BEGIN SELECT RAISE(ABORT, 'the entries of a seedlot journal never change'); END"},
    {"seedlot_no_replace", "DROP TRIGGER IF EXISTS seedlot_no_replace"},
    {"seedlot_no_replace",
     "CREATE TRIGGER seedlot_no_replace BEFORE INSERT ON seedlot_entries WHEN EXISTS (SELECT 1 "
     "FROM seedlot_entries WHERE sequence = NEW.sequence OR id = NEW.id AND step = NEW.step) "
     "BEGIN SELECT RAISE(ABORT, 'the entries of a seedlot journal never change'); END"},
});

// A table in a publication cannot be updated without a replica identity.
constexpr auto postgresql_guards = std::to_array<schema_statement>({
    {"seedlot_head identity", "ALTER TABLE seedlot_head REPLICA IDENTITY FULL"},
    {"seedlot_no_change",
     "CREATE OR REPLACE FUNCTION seedlot_refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
     "$$BEGIN RAISE 'the entries of a seedlot journal never change'; END$$"},
    {"seedlot_no_change", "DROP TRIGGER IF EXISTS seedlot_no_change ON seedlot_entries"},
    {"seedlot_no_change",
     "CREATE TRIGGER seedlot_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON seedlot_entries "
     "EXECUTE FUNCTION seedlot_refuse_change()"},
    {"seedlot_no_change", "ALTER TABLE seedlot_entries ENABLE ALWAYS TRIGGER seedlot_no_change"},
});

}  // namespace

constexpr sql_dialect sqlite_dialect{
    .integer = "INTEGER",
    .text = "TEXT",
    .blob = "BLOB",
    .table_options = " STRICT",
    // Plain INSERT would copy each page that it touches, to be able to undo just that statement.
    .insert = "INSERT OR FAIL",
    .lock_head = nullptr,
    .lock_creation = nullptr,
    .lock_schema = nullptr,
    // Renaming a table, and back, leaves its name in quotes.
    .list_parts = R"(
        SELECT name, iif(type = 'table', '', replace(sql, '"', '')) FROM sqlite_schema
        UNION ALL
        SELECT 'seedlot_head.' || name, '' FROM pragma_table_info('seedlot_head')
        UNION ALL
        SELECT 'seedlot_entries_pkey', '' FROM pragma_table_info('seedlot_entries') WHERE pk
        UNION ALL
        SELECT 'seedlot_secrets_pkey', '' FROM pragma_table_info('seedlot_secrets') WHERE pk)",
    .guards = sqlite_guards,
    .stamp = "(SELECT CAST(schema_version AS TEXT) FROM pragma_schema_version)",
    .remote = false};

constexpr sql_dialect postgresql_dialect{
    .integer = "BIGINT",
    .text = "TEXT COLLATE \"C\"",
    .blob = "BYTEA",
    .table_options = "",
    .insert = "INSERT",
    // Only remote_apply promises more than on.
    .lock_head = R"(
        SELECT CASE WHEN current_setting('synchronous_commit') <> 'remote_apply'
               THEN set_config('synchronous_commit', 'on', true) END
        FROM seedlot_head FOR UPDATE)",
    // The number spells "seedlot" in ASCII.
    .lock_creation = "SELECT pg_advisory_xact_lock(32481108472655732)",
    .lock_schema = "LOCK TABLE seedlot_head IN EXCLUSIVE MODE",
    // Columns 4 and 5 are id and step. 58 is BEFORE, DELETE, UPDATE and TRUNCATE; 'A' is ALWAYS.
    .list_parts = R"(
        WITH ours AS (
          SELECT DISTINCT ON (relname) c.oid, relname::text AS name, relpersistence, relreplident
          FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
          WHERE relname IN ('seedlot_head', 'seedlot_entries', 'seedlot_secrets')
            AND nspname = ANY (current_schemas(false))
          ORDER BY relname, array_position(current_schemas(false), nspname))
        SELECT name, CASE WHEN relpersistence = 'p' THEN '' ELSE 'UNLOGGED' END FROM ours
        UNION ALL
        SELECT name || ' identity', '' FROM ours WHERE relreplident = 'f'
        UNION ALL
        SELECT name || '.' || attname, '' FROM ours JOIN pg_attribute ON attrelid = ours.oid
        UNION ALL
        SELECT CASE WHEN indisprimary THEN name || '_pkey' ELSE relname::text END, ''
        FROM ours JOIN pg_index ON indrelid = ours.oid JOIN pg_class c ON c.oid = indexrelid
        WHERE indisvalid AND (relname <> 'seedlot_entries_by_id'
                              OR indisunique AND indpred IS NULL AND indkey::text = '4 5')
        UNION ALL
        SELECT tgname::text, prosrc
        FROM ours JOIN pg_trigger ON tgrelid = ours.oid JOIN pg_proc p ON p.oid = tgfoid
        WHERE tgtype = 58 AND tgenabled = 'A' AND tgqual IS NULL AND tgattr::text = '')",
    .guards = postgresql_guards,
    // A row of the catalogue gets a new xmin whenever it is changed.
    .stamp = R"(concat_ws(' ',
        (SELECT concat_ws(' ', t.oid, t.xmin, (SELECT p.xmin FROM pg_proc p WHERE p.oid = tgfoid))
         FROM pg_trigger t
         WHERE tgrelid = 'seedlot_entries'::regclass AND tgname = 'seedlot_no_change'),
        (SELECT xmin FROM pg_index WHERE indexrelid = to_regclass('seedlot_entries_by_id'))))",
    .remote = true};

}  // namespace seedlot::journal::detail
