find_package(nlohmann_json REQUIRED)
seedlot_add_commands(
  battery
  PROGRAMS seedlot
  SOURCES bit_view.cpp
          commands.cpp
          evidence.cpp
          evidence/description.cpp
          evidence/folder.cpp
          evidence/gather.cpp
          evidence/plan.cpp
          evidence/process.cpp
          evidence/summary.cpp
          json.cpp
          outcome_view.cpp
          report_view.cpp
          test.cpp
          test_outcomes.cpp
  LINKS seedlot::battery seedlot::secure seedlot::slots seedlot_page nlohmann_json::nlohmann_json)
target_include_directories(seedlot_battery_commands PRIVATE .)
target_compile_definitions(
  seedlot_battery_commands
  PRIVATE SEEDLOT_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")

find_package(OpenSSL 3.0 REQUIRED COMPONENTS Crypto)
target_link_libraries(seedlot_battery_commands PRIVATE OpenSSL::Crypto)
