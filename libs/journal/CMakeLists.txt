option(SEEDLOT_WITH_POSTGRESQL "Let the journal use PostgreSQL as well as SQLite" ON)

set(sources
    src/entry.cpp
    src/names.cpp
    src/receipt.cpp
    src/round_id.cpp
    src/steps.cpp
    src/time.cpp
    src/dealing/commit_queue.cpp
    src/dealing/deal_task.cpp
    src/dealing/dealer.cpp
    src/dealing/decision_task.cpp
    src/dealing/guards.cpp
    src/dealing/read_ahead.cpp
    src/dealing/restore.cpp
    src/dealing/seeds.cpp
    src/dealing/step_task.cpp
    src/dealing/transaction.cpp
    src/dealing/upkeep.cpp
    src/dealing/writer.cpp
    src/reading/chain_check.cpp
    src/reading/export.cpp
    src/reading/reader.cpp
    src/reading/replay.cpp
    src/reading/secret_check.cpp
    src/reading/seed_check.cpp
    src/reading/verify.cpp
    src/store/backup.cpp
    src/store/database.cpp
    src/store/dialect.cpp
    src/store/queries.cpp
    src/store/schema.cpp
    src/store/secrets.cpp
    src/store/sqlite.cpp
    src/store/sqlite_file.cpp
    src/store/sqlite_locks.cpp
    src/store/sqlite_watch.cpp
    src/store/store.cpp)

seedlot_add_part(
  journal
  SOURCES ${sources}
  USES secure
  NEEDS "SQLite3 3.37" "OpenSSL 3" fmt Threads
  LINKS SQLite::SQLite3 OpenSSL::Crypto fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})

if(SEEDLOT_WITH_POSTGRESQL)
  # Only its header is needed here: src/store/libpq.cpp loads the library at its first use.
  find_package(PostgreSQL 14 REQUIRED)
  target_sources(seedlot_journal PRIVATE src/store/libpq.cpp src/store/postgresql.cpp
                                         src/store/postgresql_connect.cpp
                                         src/store/postgresql_pipeline.cpp)
  target_include_directories(seedlot_journal SYSTEM PRIVATE ${PostgreSQL_INCLUDE_DIRS})
  target_compile_definitions(seedlot_journal PRIVATE SEEDLOT_WITH_POSTGRESQL)
endif()
