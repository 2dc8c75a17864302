set_source_files_properties(src/fill.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
seedlot_add_part(
  sim
  SOURCES src/engines.cpp src/entropy_seed.cpp src/fill.cpp src/saved_state.cpp
  USES core
  BUILDS_WITH seedlot_simd)

if(SEEDLOT_TESTS)
  find_package(nlohmann_json REQUIRED)
  seedlot_add_tests(
    sim
    SOURCES tests/bulk_test.cpp tests/engines_test.cpp tests/known_answers_test.cpp
    LINKS seedlot::sim seedlot::lfrng nlohmann_json::nlohmann_json)
endif()
