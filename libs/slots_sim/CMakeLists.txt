set_source_files_properties(src/openings.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
seedlot_add_part(
  slots_sim
  SOURCES src/baseline.cpp src/json.cpp src/openings.cpp src/reports.cpp src/simulate.cpp
          src/tally.cpp
  USES slots runner report
  NEEDS fmt "OpenSSL 3 COMPONENTS Crypto"
  LINKS fmt::fmt OpenSSL::Crypto
  BUILDS_WITH seedlot_simd)
