set(postgresql_programs "")
if(SEEDLOT_WITH_POSTGRESQL)
  file(GLOB debian_folders /usr/lib/postgresql/*/bin)
  find_program(SEEDLOT_PGBOUNCER pgbouncer PATHS /usr/sbin)
  find_program(SEEDLOT_INITDB initdb HINTS ${debian_folders})
  if(SEEDLOT_INITDB)
    file(REAL_PATH ${SEEDLOT_INITDB} initdb)
    cmake_path(GET initdb PARENT_PATH postgresql_programs)
  endif()
endif()

add_library(journal_postgresql_server STATIC support/postgresql_server.cpp)
seedlot_compile_settings(journal_postgresql_server)
target_include_directories(journal_postgresql_server PUBLIC support)
target_compile_definitions(
  journal_postgresql_server
  PUBLIC SEEDLOT_POSTGRESQL_PROGRAMS="${postgresql_programs}"
         SEEDLOT_PGBOUNCER="$<$<BOOL:${SEEDLOT_PGBOUNCER}>:${SEEDLOT_PGBOUNCER}>")

find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
add_executable(journal_deals_at_exit support/deals_at_exit.cpp)
seedlot_compile_settings(journal_deals_at_exit)
target_link_libraries(journal_deals_at_exit PRIVATE seedlot::slots_live OpenSSL::Crypto)
add_library(journal_no_ciphers MODULE support/no_ciphers.cpp)
seedlot_compile_settings(journal_no_ciphers)

add_executable(
  journal_tests
  backup_test.cpp
  chaos_test.cpp
  commands_test.cpp
  crash_test.cpp
  dealing_test.cpp
  decisions_test.cpp
  environment_test.cpp
  export_test.cpp
  fair_test.cpp
  files_test.cpp
  format_test.cpp
  guards_test.cpp
  opening_test.cpp
  postgresql_test.cpp
  replication_test.cpp
  tampering_test.cpp
  threads_test.cpp
  verify_test.cpp
  support/cutting_proxy.cpp
  support/dealing_process.cpp
  support/fixture.cpp)
seedlot_compile_settings(journal_tests)
target_compile_options(journal_tests PRIVATE $<$<CONFIG:Release>:-O0>)
target_compile_definitions(
  journal_tests PRIVATE SEEDLOT_DEALS_AT_EXIT="$<TARGET_FILE:journal_deals_at_exit>"
                        SEEDLOT_NO_CIPHERS="$<TARGET_FILE:journal_no_ciphers>")
add_dependencies(journal_tests journal_deals_at_exit journal_no_ciphers)
target_include_directories(journal_tests PRIVATE ${PROJECT_SOURCE_DIR}/libs/journal/src)
target_link_libraries(journal_tests PRIVATE seedlot_testing seedlot_secure_testing
                                            journal_postgresql_server seedlot::journal
                                            seedlot::keyed_pcg32)

# One process runs all the tests of a store, so that PostgreSQL is set up only once.
add_test(NAME journal.sqlite COMMAND journal_tests --gtest_filter=-*/postgresql:Threads.*)
add_test(NAME journal.Threads COMMAND journal_tests --gtest_filter=Threads.*)
add_test(NAME journal.postgresql COMMAND journal_tests --gtest_filter=*/postgresql:-Threads.*)
set_tests_properties(journal.sqlite journal.postgresql PROPERTIES LABELS journal TIMEOUT 900)
set_tests_properties(journal.Threads PROPERTIES LABELS "journal;threads" TIMEOUT 900)
if(NOT postgresql_programs)
  set_tests_properties(journal.postgresql PROPERTIES DISABLED ON)
endif()
