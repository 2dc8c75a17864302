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
    src/dealing/read_ahead.cpp
    src/dealing/seeds.cpp
    src/dealing/step_task.cpp
    src/dealing/transaction.cpp
    src/dealing/upkeep.cpp
    src/dealing/writer.cpp
    src/reading/chain_check.cpp
    src/reading/export.cpp
    src/reading/reader.cpp
    src/reading/replay.cpp
    src/reading/seed_check.cpp
    src/reading/verify.cpp
    src/store/database.cpp
    src/store/schema.cpp
    src/store/sqlite.cpp
    src/store/store.cpp)
set(needs "SQLite3 3.37" "OpenSSL 3" fmt Threads)
set(links SQLite::SQLite3 OpenSSL::Crypto fmt::fmt Threads::Threads)
if(SEEDLOT_WITH_POSTGRESQL)
  list(APPEND sources src/store/postgresql.cpp)
  list(APPEND needs "PostgreSQL 14")
  list(APPEND links PostgreSQL::PostgreSQL)
endif()

seedlot_add_part(journal SOURCES ${sources} USES secure NEEDS ${needs} LINKS ${links})
if(SEEDLOT_WITH_POSTGRESQL)
  target_compile_definitions(seedlot_journal PRIVATE SEEDLOT_WITH_POSTGRESQL)
endif()
