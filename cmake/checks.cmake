# How tests, examples and benchmarks are built and registered.

if(SEEDLOT_TESTS)
  enable_testing()
  include(GoogleTest)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()
if(SEEDLOT_BENCHMARKS)
  find_package(benchmark REQUIRED)
  add_custom_target(benchmarks)
endif()

# seedlot_add_tests(<name> SOURCES ... LINKS ...) makes the program <name>_tests.
function(seedlot_add_tests name)
  if(NOT SEEDLOT_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
  set(target ${name}_tests)
  add_executable(${target} ${arg_SOURCES})
  seedlot_compile_settings(${target})
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(${target} PRIVATE seedlot_testing ${arg_LINKS})
  gtest_discover_tests(
    ${target} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120 NO_PRETTY_VALUES
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=20270102 LABELS ${name} TIMEOUT 900)
endfunction()

# seedlot_add_example(<name> SOURCES ... LINKS ... [ARGS ...]) makes example_<name>, and a test
# that it runs.
function(seedlot_add_example name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS;ARGS")
  add_executable(example_${name} ${arg_SOURCES})
  seedlot_compile_settings(example_${name})
  target_link_libraries(example_${name} PRIVATE ${arg_LINKS})
  add_test(NAME example.${name} COMMAND example_${name} ${arg_ARGS})
endfunction()

# seedlot_add_benchmark(<name> SOURCES ... LINKS ...) makes bench/bin/bench_<name>, on request.
function(seedlot_add_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
  seedlot_compile_settings(bench_${name})
  target_link_libraries(bench_${name} PRIVATE benchmark::benchmark ${arg_LINKS})
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                 ${PROJECT_BINARY_DIR}/bench/bin)
  add_dependencies(benchmarks bench_${name})
endfunction()

# seedlot_add_fuzzer(<name> SOURCES ... LINKS ...) makes fuzz_<name> from LLVMFuzzerTestOneInput.
# Its inputs are in corpus/ beside it, and a test replays them. The fuzz preset links libFuzzer.
function(seedlot_add_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
  add_executable(fuzz_${name} ${arg_SOURCES})
  seedlot_compile_settings(fuzz_${name})
  target_compile_options(fuzz_${name} PRIVATE $<$<CONFIG:Release>:-O0>)
  target_link_libraries(fuzz_${name} PRIVATE seedlot_fuzzing ${arg_LINKS})
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                ${PROJECT_BINARY_DIR}/fuzz)
  file(GLOB inputs CONFIGURE_DEPENDS corpus/*)
  add_test(NAME fuzz.${name} COMMAND fuzz_${name} ${inputs})
endfunction()
