find_package(nlohmann_json REQUIRED)

seedlot_add_commands(
  commands_sim
  SOURCES src/battery/bit_view.cpp
          src/battery/evidence.cpp
          src/battery/evidence/description.cpp
          src/battery/evidence/folder.cpp
          src/battery/evidence/gather.cpp
          src/battery/evidence/plan.cpp
          src/battery/evidence/process.cpp
          src/battery/evidence/summary.cpp
          src/battery/json.cpp
          src/battery/outcome_view.cpp
          src/battery/report_view.cpp
          src/battery/test.cpp
          src/battery/test_outcomes.cpp
          src/secure/claim.cpp
          src/secure/fair.cpp
          src/secure/fair_crash.cpp
          src/secure/isolation.cpp
          src/slots/interrupt.cpp
          src/slots/progress_bar.cpp
          src/slots/report.cpp
          src/slots/round.cpp
          src/slots/rtp.cpp
          src/slots/seeding_options.cpp
          src/slots/simulate.cpp
          src/slots/summary.cpp
          src/slots/text_table.cpp
          src/streams/bytes.cpp
          src/streams/draw.cpp
          src/streams/shuffle.cpp
          src/streams/stream_options.cpp
  USES commands slots_sim battery report
  NEEDS "OpenSSL 3.0 COMPONENTS Crypto"
  LINKS OpenSSL::Crypto
  BUILDS_WITH nlohmann_json::nlohmann_json)
target_include_directories(seedlot_commands_sim PRIVATE src/battery)
target_compile_definitions(
  seedlot_commands_sim
  PRIVATE SEEDLOT_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
