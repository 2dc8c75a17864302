option(SEEDLOT_LIBFUZZER "Link the fuzzers with libFuzzer, not with a replay of their inputs" OFF)

add_library(seedlot_fuzzing STATIC fuzzing.cpp)
seedlot_compile_settings(seedlot_fuzzing)
target_include_directories(seedlot_fuzzing PUBLIC include)
if(SEEDLOT_LIBFUZZER)
  target_link_options(seedlot_fuzzing PUBLIC -fsanitize=fuzzer)
else()
  target_sources(seedlot_fuzzing PRIVATE replay.cpp)
endif()

seedlot_add_folders(.)
