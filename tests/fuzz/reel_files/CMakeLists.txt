seedlot_add_fuzzer(reel_files SOURCES reel_files.cpp LINKS seedlot::slots)
target_include_directories(fuzz_reel_files PRIVATE ${PROJECT_SOURCE_DIR}/libs/slots/src)
