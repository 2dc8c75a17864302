if(TARGET journal_postgresql_server)
  find_package(SQLite3 REQUIRED)
  seedlot_add_benchmark(
    journal
    SOURCES journal_bench.cpp
    LINKS seedlot::slots_live journal_postgresql_server SQLite::SQLite3)
  target_include_directories(bench_journal PRIVATE ${PROJECT_SOURCE_DIR}/libs/journal/src)
  target_compile_definitions(
    bench_journal PRIVATE SEEDLOT_BENCH_GAME="${PROJECT_SOURCE_DIR}/tests/journal/samples/game.toml")
endif()
