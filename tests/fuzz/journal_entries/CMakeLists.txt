seedlot_add_fuzzer(journal_entries SOURCES journal_entries.cpp LINKS seedlot::slots_live)
target_include_directories(fuzz_journal_entries PRIVATE ${PROJECT_SOURCE_DIR}/libs/journal/src
                                                        ${PROJECT_SOURCE_DIR}/tests/journal/support)
