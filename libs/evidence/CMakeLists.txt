find_package(nlohmann_json REQUIRED)

seedlot_add_part(
  evidence
  SOURCES src/description.cpp src/folder.cpp src/gather.cpp src/plan.cpp src/process.cpp
          src/summary.cpp
  USES battery report secure slots
  NEEDS "OpenSSL 3.0 COMPONENTS Crypto"
  LINKS OpenSSL::Crypto
  BUILDS_WITH nlohmann_json::nlohmann_json)
target_compile_options(seedlot_evidence PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(
  seedlot_evidence
  PRIVATE SEEDLOT_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
